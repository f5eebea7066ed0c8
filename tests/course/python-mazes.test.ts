import { expect, test } from "vitest";
import { sketchAt } from "../../src/course/running.ts";
import { readText } from "../../src/course/package.ts";
import { host, run } from "../support/sketch.ts";

const REFERENCES = {
  tree: readText("lessons/02-remember-the-route/record-route/solution.ts"),
  loop: readText("lessons/03-loops/add-loops/solution.ts"),
};

const mazes = readText("tests/fixtures/cpython/course.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(mazes)(
  "the reference carves Python's $kind maze of $rows×$cols for seed $seed",
  async ({ kind, seed, rows, cols, route }) => {
    const inputs = { seed, params: { rows, cols } };
    const { readings } = await run(REFERENCES[kind], inputs, [{ read: "route" }]);
    expect(readings).toEqual([{ value: route }]);
  },
);

const IN_PYTHON = {
  tree: sketchAt("lessons/02-remember-the-route/record-route/solution.py", host, "en"),
  loop: sketchAt("lessons/03-loops/add-loops/solution.py", host, "en"),
};

test.each(mazes)(
  "the Python solution carves CPython's $kind maze of $rows×$cols for seed $seed",
  { tags: "slow" },
  async ({ kind, seed, rows, cols, route }) => {
    const inputs = { seed, params: { rows, cols } };
    const { readings } = await IN_PYTHON[kind](inputs, [{ read: "route" }]);
    expect(readings).toEqual([{ value: route }]);
  },
);

test.each([0, 0.004, 0.1, 0.5, 1])("the reference's die honours a chance of %d", async (chance) => {
  const rolls = 40_000;
  const source = `${REFERENCES.loop}
    const wins = Array.from({ length: ${rolls} }, () => lucky()).filter(Boolean).length;`;
  const params = { rows: 1, cols: 1, loopChance: chance };
  const { readings } = await run(source, { params }, [{ read: "wins" }]);
  const deviation = Math.sqrt(rolls * chance * (1 - chance));
  expect(Math.abs(readings[0].value - rolls * chance)).toBeLessThanOrEqual(4 * deviation);
});
