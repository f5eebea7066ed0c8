// SIDES=50,200 measures only those sizes, and PEERS=none only Turtle Maze.
import { OURS, PLAIN, SKULPT } from "../peers/contestants.js";
import { watchMemory } from "../peers/memory.js";
import { boardOn, checkPicture } from "../peers/picture.js";
import { formatTime, median } from "../table.js";

const SIDES = process.env.SIDES?.split(",").map(Number) ?? [20, 50, 100, 200, 500];
const PEERS = process.env.PEERS === "none" ? [] : [SKULPT, PLAIN];
const WARM_UPS = 2;
const ROUNDS = 7;
/** For the editor's language service to finish with new code, and for spare workers to start. */
const REST_MILLISECONDS = 700;

export const title = `From source to finished picture, lesson 1's maze, median of ${ROUNDS} rounds`;

export async function measure(open) {
  const [times, costs] = [[], []];
  for (const side of SIDES) {
    const Maze = `${side}×${side}`;
    const ours = await race(OURS, open, side);
    const peers = [];
    for (const peer of PEERS) peers.push(await race(peer, open, side, ours.box));
    const [skulpt, plain] = peers;
    times.push({
      Maze,
      ...Object.fromEntries([ours, ...peers].map((each) => [each.name, describe(each)])),
      "Skulpt ÷ ours": ratio(skulpt, ours),
      "Ours ÷ plain": ratio(ours, plain),
    });
    costs.push({ Maze, ...costsOf(ours, side ** 2) });
  }
  return [times, costs];
}

/** Each contestant has a fresh page for each size, and is the only one open. */
async function race(contestant, open, side, box) {
  const page = await contestant.open(open);
  const canvas = page.locator(contestant.canvas);
  const memory = await watchMemory(page);
  const tasks = await page.evaluateHandle(() => window.watchLongTasks());
  const result = { name: contestant.name, box, times: [], failures: [], memory, longestTask: 0 };

  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    const seed = round + 2;
    const values = box ? { ...boardOn(box, side), seed } : { rows: side, seed };
    await contestant.prepare(page, values, box);
    await page.waitForTimeout(REST_MILLISECONDS);
    await tasks.evaluate((list) => (list.length = 0));
    const outcome = await contestant.draw(page, values, box);
    result.firstPeak ??= memory.peak;
    result.longestTask = Math.max(result.longestTask, ...(await tasks.jsonValue()));

    const isDrawn = typeof outcome === "number";
    if (isDrawn) {
      result.box = await canvas.evaluate(({ width, height }) => ({ width, height }));
      await canvas.evaluate(checkPicture, boardOn(result.box, side));
    }
    if (round >= WARM_UPS) (isDrawn ? result.times : result.failures).push(outcome);
  }
  memory.stop();
  await page.context().close();
  return result;
}

function describe({ times, failures }) {
  if (times.length === 0) return failures[0];
  const time = formatTime(median(times));
  return failures.length > 0 ? `${time}; ${failures[0]} in ${failures.length} of ${ROUNDS}` : time;
}

function ratio(a, b) {
  return a?.times.length && b?.times.length ? (median(a.times) / median(b.times)).toFixed(1) : "";
}

function costsOf({ times, memory, firstPeak, longestTask }, cells) {
  const megabytes = (bytes) => (bytes ? `${Math.round(bytes / 1e6)} MB` : "unknown");
  return {
    "Time per cell": `${((1000 * median(times)) / cells).toFixed(1)} µs`,
    "Memory at rest": megabytes(memory.atRest),
    "Peak, first run": megabytes(firstPeak),
    "Added per cell": `${((firstPeak - memory.atRest) / cells / 1000).toFixed(1)} KB`,
    [`Peak, ${WARM_UPS + ROUNDS} runs`]: megabytes(memory.peak),
    // Chromium reports only the tasks that take 50 ms or more.
    "Longest main-thread task": longestTask > 0 ? formatTime(longestTask) : "under 50 ms",
  };
}
