import { describe, expect, test } from "vitest";
import { readSketch } from "../../src/course/files.ts";
import { measure } from "../../src/ui/lab/measures.ts";
import { cellsIn } from "../checks/drawing.ts";
import { sketchOf } from "../support/sketch.ts";

const measured = async (source, role, inputs) =>
  measure(await sketchOf(source)(inputs), role, inputs);
const painting = (cells) => `for (const [r, c] of ${JSON.stringify(cellsIn(cells))}) paint(r, c);`;

describe("a solver", () => {
  // prettier-ignore
  const rows = [
    "######",
    "   # #",
    "#     ",
    "######",
  ];
  const road = Uint8Array.from(rows.join(""), (square) => +(square === " "));
  const maze = { rows: 4, cols: 6, road, entrance: [1, 0], exit: [2, 5] };
  const shown = "showMaze();";

  test.each([
    ["a path, in any order", shown + painting("25 10 11 23 21 24 22"), 7],
    [
      "a path on a board of its own",
      `loadMaze(); makeBoard(4, 6); ${painting("10 11 21 22 23 24 25")}`,
      7,
    ],
    ["a walk through a wall", shown + painting("10 11 12 13 14 24 25"), undefined],
    [
      "that on its own board",
      `loadMaze(); makeBoard(4, 6); ${painting("10 11 12 13 14 24 25")}`,
      undefined,
    ],
    ["a flood", shown + painting("10 11 12 21 22 23 24 25"), undefined],
    ["a flood with a dead end", shown + painting("10 11 12 22 23 24 14 25"), undefined],
    [
      "every square",
      `${shown} for (let n = 0; n < 24; n++) paint(Math.floor(n / 6), n % 6);`,
      undefined,
    ],
  ])("has a path length only for a path: %s", async (_, source, length) => {
    expect(await measured(source, "solver", { maze })).toMatchObject({
      loops: 1,
      pathLength: length,
    });
  });

  test("may touch its own trail in an open hall", async () => {
    const hall = {
      rows: 3,
      cols: 3,
      road: new Uint8Array(9).fill(1),
      entrance: [2, 0],
      exit: [2, 2],
    };
    const source = readSketch("lessons/06-solve-by-recursion/erase-dead-ends/solution.ts", "en");
    const touching = await measured(shown + painting("20 10 11 21 22"), "solver", { maze: hall });
    expect(touching.pathLength).toBe(5);
    expect((await measured(source, "solver", { maze: hall })).pathLength).toBe(7);
  });

  test("that ignores the lab's maze has no figures", async () => {
    const source = `makeBoard(4, 6); ${painting("10 11 21 22 23 24 25")}`;
    expect((await measured(source, "solver", { maze })).key).toBe("ui.noMazeToMeasure");
  });
});

describe("a generator or carver", () => {
  const inputs = { params: { rows: 5, cols: 5 } };
  const board = "const { size, x0, y0 } = makeBoard(5, 5);";

  test.each([
    ["generator", board + painting("10 11 12 13 23 33 34"), 7, 3],
    ["generator", board + painting("11 12 13 23 33"), undefined, undefined],
    ["generator", board + painting("10 11 12 33 34"), undefined, 1],
    ["carver", `${board} teleport(x0, y0); forward(size);`, undefined, 1.5],
  ])(
    "has a path only between doors that it joins: %s %#",
    async (role, source, length, average) => {
      const { key, pathLength, averageDistance } = await measured(source, role, inputs);
      expect([key, pathLength, averageDistance]).toEqual([undefined, length, average]);
    },
  );

  test.each([
    ["generator", "showMaze();", "ui.readyMadeMaze"],
    ["carver", `${board} givenRoute();`, "ui.readyMadeMaze"],
    ["generator", `makeBoard(3, 3); ${painting("10 11 12")}`, "ui.otherSize"],
    ["carver", board, "ui.noMazeToMeasure"],
  ])("as a %s, %s has no figures", async (role, source, key) => {
    expect((await measured(source, role, inputs)).key).toBe(key);
  });
});
