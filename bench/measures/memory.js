import { settled, SOLUTION, type } from "../notebook.js";
import { watchMemory } from "../peers/memory.js";
import { formatTime } from "../table.js";

const ROUNDS = 3;
/** For the offline copy to be made, and an unused sandbox to close. */
const REST_MILLISECONDS = 5000;

export const title = `Resident memory of the page and its sandbox, the median of ${ROUNDS} fresh profiles`;

export async function measure(open) {
  const link = await embedRoute(open);
  const cases = {
    "An empty page": [() => open.blank(), ""],
    "Lesson 1, only read": [() => open("#/lesson/01-carve-a-maze"), "100 MB"],
    "An embed": [() => open(link, { viewport: { width: 800, height: 500 } }), "100 MB"],
    "Lesson 1, after an edit": [async () => edited(await open("#/exercise/carve"), 15), ""],
  };
  const resting = [];
  for (const [Page, [start, Target]] of Object.entries(cases)) {
    const [{ atRest }] = await inRounds(start, async () => ({}), "atRest");
    resting.push({ Page, Target, Memory: megabytes(atRest) });
  }

  const runs = [];
  for (const [side, Target] of [
    [500, "130 MB"],
    [1000, ""],
  ]) {
    const start = async () => edited(await open("#/exercise/carve"), side);
    const [{ added, time }] = await inRounds(start, runToEnd, "added");
    const Maze = `${side}×${side}`;
    runs.push({ Maze, Target, "Peak, above rest": megabytes(added), Time: formatTime(time) });
  }
  return [resting, runs];
}

/** The round that is in the middle by one of its figures, first in the list. */
async function inRounds(start, act, figure) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await start();
    await rest(page);
    const memory = await watchMemory(page);
    const result = await act(page);
    memory.stop();
    rounds.push({ ...result, atRest: memory.atRest, added: memory.peak - memory.atRest });
    await page.context().close();
  }
  return rounds.sort((a, b) => a[figure] - b[figure]).slice(ROUNDS >> 1);
}

/** With lesson 1's solution at some size in the editor, not yet run. */
async function edited(page, side) {
  await page.locator(".run-status input").uncheck();
  await type(page, SOLUTION.replace(/(param\("\w+", )\d+/g, `$1${side}`));
  return page;
}

/** A browser stops an idle service worker by itself, but not while a debugger is attached. */
async function rest(page) {
  await page.waitForTimeout(REST_MILLISECONDS);
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await page.waitForTimeout(1000);
}

async function runToEnd(page) {
  const time = await page.getByLabel("Seed").evaluate(async (field) => {
    const [done, start] = [window.timeWhenDrawn(), performance.now()];
    field.value = 2;
    field.dispatchEvent(new Event("change"));
    return (await done) - start;
  });
  await settled(page);
  // Fails if the run met a limit.
  await page.locator(".run-status.plain").waitFor({ timeout: 1000 });
  return { time };
}

async function embedRoute(open) {
  const page = await open("#/lesson/01-carve-a-maze");
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.locator("dialog input").inputValue();
  await page.context().close();
  return new URL(link).hash.replace("/share/", "/embed/");
}

function megabytes(bytes) {
  return bytes ? `${Math.round(bytes / 1e6)} MB` : "unknown";
}
