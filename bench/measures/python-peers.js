import { type } from "../notebook.js";
import { OURS, pythonSource, SKULPT } from "../peers/contestants.js";
import { boardOn, checkPicture } from "../peers/picture.js";
import { formatTime, median } from "../table.js";

const SIDES = process.env.SIDES?.split(",").map(Number) ?? [20, 50, 100, 300];
const WARM_UPS = 2;
const ROUNDS = 7;
const REST_MILLISECONDS = 700;
/** Our world, and the size of Skulpt's canvas, so that both can be given the same numbers. */
const WORLD = { width: 600, height: 600 };

const OURS_IN_PYTHON = {
  ...OURS,
  async open(open) {
    const page = await open("#/playground", { language: "Python" });
    await page.locator(".run-status input").uncheck();
    return page;
  },
  prepare: (page, values) => type(page, pythonSource(values)),
};

export const title = `From the same Python source to its picture, median of ${ROUNDS} rounds`;

export async function measure(open) {
  const rows = [];
  for (const side of SIDES) {
    const [ours, skulpt] = [await race(OURS_IN_PYTHON, open, side), await race(SKULPT, open, side)];
    const isTime = typeof skulpt === "number";
    rows.push({
      Maze: `${side}×${side}`,
      "Turtle Maze": formatTime(ours),
      Skulpt: isTime ? formatTime(skulpt) : skulpt,
      "Skulpt ÷ ours": isTime ? (skulpt / ours).toFixed(1) : "",
    });
  }
  return rows;
}

/** The median time, or why there was no picture. */
async function race(contestant, open, side) {
  const page = await contestant.open(open);
  const board = boardOn(WORLD, side);
  const outcomes = [];
  while (outcomes.length < WARM_UPS + ROUNDS && typeof outcomes.at(-1) !== "string") {
    const values = { ...board, seed: outcomes.length + 2 };
    await contestant.prepare(page, values, WORLD);
    await page.waitForTimeout(REST_MILLISECONDS);
    outcomes.push(await contestant.draw(page, values, WORLD));
  }
  const failure = outcomes.find((outcome) => typeof outcome === "string");
  if (!failure) {
    const canvas = page.locator(contestant.canvas);
    const scale = await canvas.evaluate(({ width, height }) => Math.min(width, height) / 600);
    await canvas.evaluate(checkPicture, {
      rows: side,
      size: board.size * scale,
      x0: board.x0 * scale,
    });
  }
  await page.context().close();
  return failure ?? median(outcomes.slice(WARM_UPS));
}
