import { describe, expect, test } from "vitest";
import { BUNDLED_NAMES, bundledMaze } from "../../src/maze/bundled.ts";
import { indexOf } from "../../src/maze/maze.ts";
import { distancesFrom, factsOfRoads } from "../../src/maze/square-facts.ts";
import { findDivergence } from "../../src/trace/moves.ts";
import { paintedRoads, visitedSquares } from "../../src/trace/painted-maze.ts";
import { toSvg } from "../../src/picture/svg.ts";
import { squareDifferenceOf } from "../../src/trace/square-difference.ts";
import { squaresAt } from "../../src/trace/squares.ts";
import { run } from "../support/sketch.ts";

const onBoard = (code) => run(`makeBoard(2, 3);\n${code}`);
const digits = (array) => array.map((entry) => Number(entry > 0)).join("");
const history = (trace, layer) =>
  Array.from(trace.marks.kind, (_, i) => digits(squaresAt(trace, i + 1)[layer]));

test("painting and erasing are recorded square by square", async () => {
  const trace = await onBoard('paint(0, 1); paint(1, 2, "Red"); erase(0, 1);');
  expect(history(trace, "paint")).toEqual(["010000", "010001", "000001"]);
  expect(digits(visitedSquares(trace).road)).toBe("010001");
  expect(toSvg(trace)).toContain('d="M2 1h1v1h-1z" fill="#ff0000"');
});

test("fog covers all, lifts where revealed, and can come back", async () => {
  const trace = await onBoard("fog(); reveal(1, 0); fog();");
  expect(history(trace, "isFogged")).toEqual(["111111", "111011", "111111"]);
});

test("a shown list is followed through its methods and through changes by index", async () => {
  const trace = await onBoard(`
    const queue = showList([[0, 0]]);
    queue.push([0, 1], [0, 2]);
    queue.shift();
    queue[0] = queue.at(-1);
    queue.pop();
    print(queue, Object.keys(queue));`);
  expect(history(trace, "isWaiting")).toEqual(["100000", "110000", "111000", "011000", "001000"]);
  expect(trace.printed).toEqual(['[[0, 2]] ["0"]']);
});

test.each([
  ["roads only", "paint(0, 1); paint(1, 1);"],
  ["walls only", 'for (const r of [0, 1]) for (const c of [0, 2]) paint(r, c, "navy");'],
  [
    "both",
    'for (const r of [0, 1]) for (const c of [0, 1, 2]) paint(r, c, c === 1 ? "white" : r ? "#000" : "black");',
  ],
  ["roads and a decoration", "paint(0, 1); paint(1, 1); decorate(() => paint(1, 2));"],
])("a maze is read from a sketch that paints %s", async (_what, code) => {
  expect(digits(paintedRoads(await onBoard(code)).road)).toBe("010010");
});

test("two paintings part where their squares do, and differ in those squares", async () => {
  const [first, second] = await Promise.all(
    ["paint(0, 1); paint(0, 2);", 'paint(0, 1, "red"); paint(1, 1);'].map(onBoard),
  );
  expect(findDivergence(first, second)).toBe(1);
  const counts = Object.values(squareDifferenceOf(first, second)).map(({ length }) => length);
  expect(counts).toEqual([1, 1, 1]);
});

test.each([
  ["paint(2, 0);", "got the square (2, 0), but the board runs from (0, 0) to (1, 2)"],
  ["erase(0, -1);", "got the square (0, -1)"],
  ["paint([0, 1]);", "not a pair"],
  ["paint(0, 0.5);", "whole number"],
  ['paint(0, 0, "blu");', "blu"],
  ["paint(0, 0, undefined);", "undefined"],
  ["showList(3);", "needs an array"],
])("%s is an error on its line", async (code, words) => {
  const { message, line } = await onBoard(code);
  expect([line, message]).toEqual([2, expect.stringContaining(words)]);
});

describe.each([1, 2, 3, 969])("the bundled mazes of seed %i", (seed) => {
  test.each(BUNDLED_NAMES)("%s is of its kind", (name) => {
    const maze = bundledMaze(name, seed);
    const hasWayOut = distancesFrom(maze, maze.entrance)[indexOf(maze, maze.exit)] > 0;
    expect([
      hasWayOut,
      factsOfRoads(maze).loops > 0,
      maze.rows === 101 && maze.cols === 101,
    ]).toEqual([name !== "walled", name === "loops", name === "large"]);
  });
});
