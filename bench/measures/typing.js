import { LANGUAGES, readCarve, settled, type } from "../notebook.js";
import { summarise } from "../table.js";

const ROUNDS = 20;
const BETWEEN_KEYS_MILLISECONDS = 90;

export const title = `From the last keystroke to the picture, lesson 1's maze, ${ROUNDS} rounds`;

export async function measure(open) {
  const rows = [];
  for (const language of Object.keys(LANGUAGES)) {
    const times = await timeKeys(await open("#/exercise/carve", { language }), language);
    rows.push({ Language: language, ...summarise(times) });
  }
  return rows;
}

async function timeKeys(page, language) {
  await type(page, readCarve(LANGUAGES[language]));
  await settled(page);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.keyboard.type(`left(${round})`, { delay: BETWEEN_KEYS_MILLISECONDS });
    const watch = await page.evaluateHandle(startWatching);
    await page.keyboard.press(";");
    times.push(await watch.evaluate(async ({ pressed, drawn }) => (await drawn) - (await pressed)));
    // Fails if the code did not run to its end.
    await page.locator(".run-status.plain").waitFor();
    await page.keyboard.press("Enter");
    await settled(page);
  }
  await page.context().close();
  return times;
}

function startWatching() {
  const pressed = new Promise((resolve) =>
    addEventListener("keydown", ({ timeStamp }) => resolve(timeStamp), true),
  );
  // Only after the edit, which calls off any earlier run.
  const drawn = new Promise((resolve) =>
    addEventListener("keyup", () => resolve(window.timeWhenDrawn()), { capture: true, once: true }),
  );
  return { pressed, drawn };
}
