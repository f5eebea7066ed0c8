import { readExercises } from "../exercises.js";
import { settled, type } from "../notebook.js";
import { summarise } from "../table.js";

const ROUNDS = 3;

export const title = `From a click on Check until a solution has passed, ${ROUNDS} rounds`;

export async function measure(open) {
  const rows = [];
  for (const { id, solution } of readExercises()) {
    const page = await open(`#/exercise/${id}`);
    await type(page, solution);
    await settled(page);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await page.evaluate(timeCheck));
    const { Median, Worst } = summarise(times);
    rows.push({ Exercise: id, Target: "1,000 ms", Median, Worst });
    await page.context().close();
  }
  return rows;
}

function timeCheck() {
  const result = document.querySelector('[aria-label="Check result"]');
  const button = [...document.querySelectorAll("button")].find(
    ({ innerText }) => innerText.trim() === "Check",
  );
  return new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (result.textContent.startsWith("Checking")) return;
      observer.disconnect();
      if (!result.textContent.startsWith("Passed")) return reject(new Error(result.textContent));
      requestAnimationFrame(() =>
        window.scheduler.postTask(() => resolve(performance.now() - start)),
      );
    });
    observer.observe(result, { childList: true, characterData: true, subtree: true });
    const start = performance.now();
    button.click();
  });
}
