import { readExercises } from "../exercises.js";
import { LANGUAGES, settled, type } from "../notebook.js";
import { formatTime, median, summarise } from "../table.js";

const ROUNDS = 3;

export const title = `From a click on Check until a solution has passed, ${ROUNDS} rounds`;

export async function measure(open) {
  const rows = {};
  for (const [language, extension] of Object.entries(LANGUAGES)) {
    for (const { id, solution } of readExercises(extension)) {
      const page = await open(`#/exercise/${id}`, { language });
      await type(page, solution);
      await settled(page);
      const times = [];
      for (let round = 0; round < ROUNDS; round++) times.push(await page.evaluate(timeCheck));
      rows[id] = { ...rows[id], [language]: times };
      await page.context().close();
    }
  }
  return Object.entries(rows).map(([Exercise, { TypeScript, Python }]) => ({
    Exercise,
    "TypeScript, median": formatTime(median(TypeScript)),
    "TypeScript, worst": summarise(TypeScript).Worst,
    "Python, median": formatTime(median(Python)),
    "Python, worst": summarise(Python).Worst,
    "Python ÷ TypeScript": (median(Python) / median(TypeScript)).toFixed(1),
  }));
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
