import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { carveRoute, COURSE_LOOP_ODDS } from "../../src/maze/carve.ts";
import { countLoops, countPassages, reachableFrom } from "../../src/maze/facts.ts";
import { mazeFromRoute, wallsOf } from "../../src/maze/maze.ts";

const cases = readFileSync(new URL("../fixtures/cpython/course.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(cases)("carves Python's $kind maze of $rows×$cols for seed $seed", (python) => {
  const odds = python.kind === "loop" ? COURSE_LOOP_ODDS : undefined;
  const route = carveRoute(python, python.seed, odds);
  expect(route).toEqual(python.route);
  expect(countPassages(mazeFromRoute(route))).toBe(python.passages);
  expect(countLoops(mazeFromRoute(route))).toBe(python.loops);
});

test("odds of 1 open every wall", () => {
  expect(wallsOf(mazeFromRoute(carveRoute({ rows: 4, cols: 6 }, 1, 1)))).toEqual([]);
});

test.each([0, -1, 0.05, NaN])("odds of %d are refused", (odds) => {
  expect(() => carveRoute({ rows: 4, cols: 6 }, 1, odds)).toThrow(`1 or more, not ${odds}`);
});

test("carves a maze too deep for the native stack", () => {
  const maze = mazeFromRoute(carveRoute({ rows: 250, cols: 250 }, 1));
  expect(reachableFrom(maze, [0, 0]).length).toBe(250 * 250);
});
