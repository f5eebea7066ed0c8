import fc from "fast-check";
import { expect, test } from "vitest";
import { carveRoute, COURSE_LOOP_ODDS } from "../../src/maze/carve.ts";
import {
  countLoops,
  findLoop,
  isDepthFirstTree,
  priorityPath,
  reachableFrom,
  shortestPath,
} from "../../src/maze/facts.ts";
import { emptyMaze, isJoined, join, mazeFromRoute, wallsOf } from "../../src/maze/maze.ts";

/** Opens walks written as "00 01 11", a row digit and a column digit for each cell. */
function mazeWith(rows, cols, ...walks) {
  const maze = emptyMaze({ rows, cols });
  for (const walk of walks) {
    const cells = walk.split(" ").map((cell) => [...cell].map(Number));
    cells.slice(1).forEach((cell, i) => join(maze, cells[i], cell));
  }
  return maze;
}

test("parts that are not connected keep their own cells and loops", () => {
  const maze = mazeWith(2, 6, "01 02 12 11 01", "04 05 15 14 04");
  expect(countLoops(maze)).toBe(2);
  expect(reachableFrom(maze, [0, 0])).toEqual([[0, 0]]);
  expect(reachableFrom(maze, [0, 1])).toHaveLength(4);
  expect(shortestPath(maze, [0, 1], [0, 4])).toBeUndefined();
  expect(priorityPath(maze, [0, 1], [0, 4], "RDLU")).toBeUndefined();
});

test("a loop is found exactly when there is one, and it closes", () => {
  const openings = fc.array(fc.boolean(), { minLength: 31, maxLength: 31 });
  const law = fc.property(openings, (isOpen) => {
    const maze = emptyMaze({ rows: 4, cols: 5 });
    wallsOf(maze).forEach(([a, b], i) => isOpen[i] && join(maze, a, b));
    const loop = findLoop(maze);
    expect(loop !== undefined).toBe(countLoops(maze) > 0);
    if (!loop) return;
    expect(loop.length).toBeGreaterThanOrEqual(4);
    expect(new Set(loop.map(String)).size).toBe(loop.length);
    expect(loop.every((cell, i) => isJoined(maze, cell, loop.at(i - 1)))).toBe(true);
  });
  fc.assert(law, { seed: 1 });
});

test("the shortest path goes the short way round, and priorities need not", () => {
  const ring = mazeWith(2, 3, "00 01 02 12 11 10 00");
  expect(shortestPath(ring, [0, 0], [1, 0]).map(String)).toEqual(["0,0", "1,0"]);
  expect(priorityPath(ring, [0, 0], [1, 0], "RDLU")).toHaveLength(6);
});

test("a path from a cell to itself is that cell", () => {
  const maze = mazeWith(2, 2);
  expect(shortestPath(maze, [1, 1], [1, 1])).toEqual([[1, 1]]);
  expect(priorityPath(maze, [1, 1], [1, 1], "UDLR")).toEqual([[1, 1]]);
});

test("three orders give the three paths of lesson 4", () => {
  const maze = mazeFromRoute(carveRoute({ rows: 15, cols: 20 }, 969, COURSE_LOOP_ODDS));
  const paths = ["UDLR", "RLDU", "DRUL"].map((order) =>
    priorityPath(maze, [0, 0], [14, 19], order),
  );
  expect(paths.map((path) => path.length)).toEqual([70, 68, 66]);
});

test("a carved tree is depth-first, whichever corner it started in", () => {
  const route = carveRoute({ rows: 9, cols: 12 }, 3);
  const flipped = route
    .toReversed()
    .map((row) => row.map((exits) => exits.map(([r, c]) => [8 - r, c])));
  expect(isDepthFirstTree(mazeFromRoute(route))).toBe(true);
  expect(isDepthFirstTree(mazeFromRoute(flipped))).toBe(true);
  expect(isDepthFirstTree(mazeWith(1, 1))).toBe(true);
});

test.each([
  ["a comb", mazeWith(3, 4, "20 10 00 01 02 03 13 23", "01 11 21", "02 12 22")],
  ["a loop", mazeWith(2, 2, "00 01 11 10 00")],
  ["a loop beside a path", mazeWith(2, 3, "00 01 11 10 00", "02 12")],
])("%s is not a depth-first tree", (_, maze) => {
  expect(isDepthFirstTree(maze)).toBe(false);
});
