import { expect, test } from "vitest";
import { carveRoute } from "../../src/maze/carve.ts";
import {
  emptyMaze,
  exitsOf,
  isJoined,
  join,
  mazeFromRoute,
  passagesOf,
  routeOf,
  wallsOf,
} from "../../src/maze/maze.ts";

test("a passage is open from both ends and is listed once", () => {
  const maze = emptyMaze({ rows: 2, cols: 3 });
  join(maze, [1, 1], [0, 1]);
  expect(isJoined(maze, [0, 1], [1, 1])).toBe(true);
  expect(isJoined(maze, [1, 1], [0, 1])).toBe(true);
  expect(passagesOf(maze).map(String)).toEqual(["0,1,1,1"]);
  expect(wallsOf(maze)).toHaveLength(6);
});

test("exits come as up, down, left, right", () => {
  const maze = mazeFromRoute(carveRoute({ rows: 3, cols: 3 }, 1, 1));
  expect(exitsOf(maze, [1, 1]).map(String)).toEqual(["0,1", "2,1", "1,0", "1,2"]);
  expect(exitsOf(maze, [0, 3])).toEqual([]);
});

test.each([
  { name: "one cell", a: [1, 1], b: [1, 1] },
  { name: "a diagonal", a: [0, 0], b: [1, 1] },
  { name: "two steps", a: [0, 0], b: [0, 2] },
  { name: "a step off the edge", a: [0, 2], b: [0, 3] },
  { name: "two cells outside", a: [0, 3], b: [0, 4] },
])("$name cannot be joined", ({ a, b }) => {
  const maze = mazeFromRoute(carveRoute({ rows: 3, cols: 3 }, 1, 1));
  expect(isJoined(maze, a, b)).toBe(false);
  expect(() => join(maze, a, b)).toThrow(RangeError);
});

test("a maze survives becoming a route", () => {
  const maze = mazeFromRoute(carveRoute({ rows: 4, cols: 7 }, 5, 4));
  expect(mazeFromRoute(routeOf(maze))).toEqual(maze);
});
