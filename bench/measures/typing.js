import { LANGUAGES, readCarve, settled, typeFirst } from "../notebook.js";
import { formatTime, median, summarise } from "../table.js";

const ROUNDS = 20;
const BETWEEN_KEYS_MILLISECONDS = 90;
/** Before a key that comes by itself, as from someone who changes a number. */
const REST_MILLISECONDS = 500;

export const title = `From the last keystroke to the picture, lesson 1's maze, ${ROUNDS} rounds`;

export async function measure(open) {
  const rows = [];
  for (const slowdown of [1, 4])
    for (const language of Object.keys(LANGUAGES)) {
      const page = await open("#/exercise/carve", { language });
      const { quick, lone, longest } = await timeKeys(page, language, slowdown);
      rows.push({
        ...{ Language: language, "Page slowed": `${slowdown}×`, ...summarise(quick) },
        "One key, median": formatTime(median(lone)),
        "Longest main-thread task": longest > 0 ? formatTime(longest) : "under 50 ms",
      });
    }
  return rows;
}

async function timeKeys(page, language, rate) {
  await typeFirst(page, readCarve(LANGUAGES[language]));
  await settled(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  const tasks = await page.evaluateHandle(() => window.watchLongTasks());
  const [quick, lone] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.keyboard.type(`left(${round})`, { delay: BETWEEN_KEYS_MILLISECONDS });
    quick.push(await timeKey(page, ";"));
    await page.waitForTimeout(REST_MILLISECONDS);
    lone.push(await timeKey(page, "Enter"));
    await settled(page);
  }
  const longest = await tasks.evaluate((list) => Math.max(0, ...list));
  await page.context().close();
  return { quick, lone, longest };
}

async function timeKey(page, key) {
  const watch = await page.evaluateHandle(startWatching);
  await page.keyboard.press(key);
  const time = await watch.evaluate(async ({ pressed, drawn }) => (await drawn) - (await pressed));
  // Fails if the code did not run to its end.
  await page.locator(".run-status.plain").waitFor();
  return time;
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
