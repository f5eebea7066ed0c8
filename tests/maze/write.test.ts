import fc from "fast-check";
import { expect, test } from "vitest";
import { BUNDLED_NAMES, bundledMaze } from "../../src/maze/bundled.ts";
import { readMazeFile } from "../../src/maze/file/read.ts";
import { writeMazeFile } from "../../src/maze/file/write.ts";
import { cellAt } from "../../src/maze/square-facts.ts";
import { courseEnds, formatSquares } from "../../src/maze/squares.ts";

test.each(BUNDLED_NAMES)("the %s maze is written without marks and reads back", (name) => {
  const maze = bundledMaze(name, 3);
  expect(writeMazeFile(maze)).toBe(formatSquares(maze));
  expect(readMazeFile(writeMazeFile(maze))).toEqual(maze);
});

test("ends that are not the course's doors are marked", () => {
  expect(writeMazeFile(readMazeFile("# ###\n#   #\n### #"))).toBe("3 5\n#S###\n#   #\n###E#\n");
});

test("any squares with any ends read back the same", () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 11 }));
  const mazes = fc.record({ rows: side, cols: side }).chain((size) => {
    const length = size.rows * size.cols;
    const square = fc.nat(length - 1).map((index) => cellAt(size, index));
    const anyEnds = fc.record({ entrance: square, exit: square });
    const ends = size.rows < 3 ? anyEnds : fc.oneof(anyEnds, fc.constant(courseEnds(size)));
    const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: length, maxLength: length });
    return fc.record({ size: fc.constant(size), ends, dice, openness: fc.nat(6) });
  });
  const law = fc.property(mazes, ({ size, ends, dice, openness }) => {
    fc.pre(String(ends.entrance) !== String(ends.exit));
    const road = Uint8Array.from(dice, (die) => +(die <= openness));
    for (const [r, c] of [ends.entrance, ends.exit]) road[r * size.cols + c] = 1;
    const maze = { ...size, road, ...ends };
    expect(readMazeFile(writeMazeFile(maze))).toEqual(maze);
  });
  fc.assert(law, { seed: 1, numRuns: 3000 });
});
