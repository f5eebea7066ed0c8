import { expect, test } from "vitest";
import { drawnPath } from "../../src/checks/path.ts";
import { emptyMaze, join, routeOf } from "../../src/maze/maze.ts";
import { cellsIn, drawing, failureOf, runOnBoard } from "./drawing.ts";

//  00─01─02─03
//  │  │  │
//  10─11 12─13
//        │  │
//  20─21─22 23
const maze = emptyMaze({ rows: 3, cols: 4 });
for (const corridor of ["02 01 00 10 11 01", "03 02 12 13 23", "12 22 21 20"]) {
  cellsIn(corridor).reduce((from, to) => (join(maze, from, to), to));
}

function solve(code, goal = [1, 3]) {
  const inputs = { route: routeOf(maze), params: { goal } };
  return runOnBoard(`givenRoute(); pickCell("start"); pickCell("goal"); ${code}`, inputs);
}

test.each(["00 01 02 12 13", "13 12 02 00", "12 13, 00 02 00, 12 02"])(
  "reads %s from start to goal",
  async (lines) => {
    expect(drawnPath(await solve(drawing(lines)))).toEqual(cellsIn("00 01 02 12 13"));
  },
);

test("a start that is the goal needs no ink, and allows none", async () => {
  expect(drawnPath(await solve(drawing("00 00"), [0, 0]))).toEqual([[0, 0]]);
  const run = await solve(drawing("00 01"), [0, 0]);
  expect(failureOf(() => drawnPath(run)).key).toBe("check.pathNotNeeded");
});

test("reads only the lines that it is given", async () => {
  const run = await solve(`${drawing("00 02 12 13")} pencolor("red"); ${drawing("20 22")}`);
  const black = run.segments.filter(({ color }) => color !== "red");
  expect(drawnPath(run, black)).toHaveLength(5);
});

test.each([
  ["", "check.noPath", { cells: cellsIn("00 13") }],
  ["00 03 13", "check.pathThroughWall", { passages: [cellsIn("03 13")] }],
  ["00 01 12 13", "check.inkDiagonal", { stretches: { length: 1 } }],
  ["01 02 12 13", "check.pathMissesStart", { cells: cellsIn("00") }],
  ["00 10 11 01, 00 02 12 13", "check.pathLoop", { passages: { length: 4 } }],
  ["00 02 12", "check.pathStopsShort", { cells: cellsIn("12 13") }],
  ["00 02, 12 13", "check.pathGap", { cells: cellsIn("02 13") }],
  ["00 03 02 12 13", "check.pathBranch", { passages: [cellsIn("02 03")] }],
  ["00 01 02 03 12 13", "check.pathLeap", { passages: [cellsIn("03 12")] }],
  ["00 02 12 13 23", "check.pathPastGoal", { passages: [cellsIn("13 23")] }],
  ["00 02 12 13, 20 21", "check.pathStray", { passages: [cellsIn("20 21")] }],
])("answers “%s” with %s, and marks the place", async (lines, key, spots) => {
  const run = await solve(drawing(lines));
  const failure = failureOf(() => drawnPath(run));
  expect(failure).toMatchObject({ key, ...spots });
  expect(failure.text).not.toContain("undefined");
});
