import { beforeAll, expect, test } from "vitest";
import { drawnMaze } from "../../src/checks/passages.ts";
import { checkRouteMatches, recordedRoute } from "../../src/checks/route.ts";
import { routeOf } from "../../src/maze/maze.ts";
import { drawing, failureOf, runOnBoard } from "./drawing.ts";

let run, maze;
beforeAll(async () => {
  run = await runOnBoard(drawing("00 03, 00 20, 01 21, 02 22, 03 23"));
  maze = drawnMaze(run);
});

const check = (value) => checkRouteMatches(run, recordedRoute(run, value), maze);

test("accepts each cell's exits in any order", () => {
  const route = routeOf(maze);
  expect(() => check(route)).not.toThrow();
  for (const list of route.flat()) list.reverse();
  expect(() => check(route)).not.toThrow();
});

test.each([[undefined], [null], [7], ["abc"], [new Map()], [[]], [Array(3)], [[[], [], []]]])(
  "refuses %j as the wrong shape",
  (value) => expect(failureOf(() => check(value)).key).toBe("check.routeShape"),
);

test.each([
  ["check.routeNotList", [1, 2], (route) => delete route[1][2]],
  ["check.routeNotList", [1, 2], (route) => (route[1][2] = new Set())],
  ["check.routeShared", [0, 1], (route) => (route[2][2] = route[0][1])],
  ["check.routeNotPair", [1, 2], (route) => route[1][2].push(1)],
  ["check.routeNotPair", [1, 2], (route) => route[1][2].push(["1", "1"])],
  ["check.routeNotPair", [1, 2], (route) => route[1][2].push(Array(2))],
  ["check.routeNotPair", [1, 2], (route) => route[1][2].length++],
  ["check.routeEmpty", [0, 0], (route) => route.flat().forEach((list) => (list.length = 0))],
  ["check.routeOutside", [0, 3], (route) => route[0][3].push([-1, 3])],
  ["check.routeNotNeighbour", [1, 2], (route) => route[1][2].push([1, 2])],
  ["check.routeWall", [1, 2], (route) => route[1][2].push([1, 1])],
  ["check.routeTwice", [2, 2], (route) => route[2][2].push([1, 2])],
  ["check.routeOneWay", [1, 2], (route) => route[2][2].pop()],
  ["check.routeMissing", [1, 2], (route) => (route[2][2].pop(), route[1][2].pop())],
])("gives %s at %j", (key, cell, spoil) => {
  const route = routeOf(maze);
  spoil(route);
  const failure = failureOf(() => check(route));
  expect(failure.key).toBe(key);
  expect(failure.cells[0]).toEqual(cell);
});
