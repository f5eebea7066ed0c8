import { describe, expect, test } from "vitest";
import { Run } from "../../src/checks/run.ts";
import {
  checkPaintsOnlyRoads,
  checkSearchEnds,
  paintedPath,
  solverCases,
} from "../../src/checks/vocabulary.ts";
import { indexOf } from "../../src/maze/maze.ts";
import { distancesFrom, factsOfRoads, isRoad } from "../../src/maze/square-facts.ts";
import { courseEnds } from "../../src/maze/squares.ts";
import { sketchOf } from "../support/sketch.ts";
import { cellsIn, failureOf, runOf } from "./drawing.ts";

// prettier-ignore
const ROWS = [
  "#######",
  "    # #",
  "# # # #",
  "#     #",
  "# #####",
];
const maze = {
  rows: 5,
  cols: 7,
  road: Uint8Array.from(ROWS.join(""), (square) => +(square === " ")),
  entrance: [1, 0],
  exit: [3, 5],
};
const PATH = "10 11 12 13 23 33 34 35";

const painting = (cells, colour = "tomato") =>
  `for (const [r, c] of ${JSON.stringify(cellsIn(cells))}) paint(r, c, "${colour}");`;
const solve = (code, given = maze) => runOf(`loadMaze(); showMaze(); ${code}`, { maze: given });

describe("solverCases", () => {
  const mazes = solverCases().map(({ maze }) => maze);

  test("has trees and loops, each of its own shape and none square", () => {
    expect(mazes.map((each) => Math.min(factsOfRoads(each).loops, 4))).toEqual([0, 0, 4, 4, 4, 4]);
    expect(new Set(mazes.map(({ rows, cols }) => `${rows} ${cols}`)).size).toBe(mazes.length);
    for (const { rows, cols } of mazes) expect(rows).not.toBe(cols);
  });

  test("only the last has no way out", () => {
    const isSolvable = (each) => distancesFrom(each, each.entrance)[indexOf(each, each.exit)] > 0;
    expect(mazes.map(isSolvable)).toEqual([true, true, true, true, true, false]);
    expect(isRoad(mazes[5], mazes[5].exit)).toBe(false);
  });

  test("the one with its ends inside has no doors", () => {
    for (const door of Object.values(courseEnds(mazes[4]))) {
      expect(isRoad(mazes[4], door)).toBe(false);
    }
  });
});

describe("checkPaintsOnlyRoads", () => {
  test("marks every wall that was painted, even if erased again", async () => {
    const run = await solve(`${painting("10 22 24")} erase(2, 2);`);
    expect(failureOf(() => checkPaintsOnlyRoads(run, maze))).toMatchObject({
      key: "check.paintOnWall",
      cells: cellsIn("22 24"),
    });
  });

  test("explains an exit that is a wall", async () => {
    const walled = { ...maze, exit: [3, 6] };
    const run = await solve(painting("35 36"), walled);
    expect(failureOf(() => checkPaintsOnlyRoads(run, walled)).key).toBe("check.paintOnWalledExit");
  });

  test.each(["", "makeBoard(7, 5);"])("needs the maze's own board, not %j", async (code) => {
    const run = await runOf(`loadMaze(); ${code}`, { maze });
    expect(failureOf(() => checkPaintsOnlyRoads(run, maze)).key).toBe("check.noMazeShown");
  });
});

describe("checkSearchEnds", () => {
  test.each([
    ["check.searchEndless", "showMaze(); function go(c) { paint(1, c); go(1 - c); } go(0);"],
    ["check.paintOnWall", "showMaze(); for (let r = 1; ; r--) paint(r, 0);"],
    ["limit.depth", "showMaze(); paint(1, 0); function go() { go(); } go();"],
    ["warning.misspelt", "showMaz();"],
  ])("says %s", async (key, code) => {
    const run = new Run({ maze }, await sketchOf(code)({ maze }));
    expect(failureOf(() => checkSearchEnds(run, maze)).key).toBe(key);
  });
});

describe("paintedPath", () => {
  test.each([
    ["in any order", painting("35 10 23 12 34 11 33 13")],
    ["over visited squares", painting(`${PATH} 21 31`, "skyblue") + painting(PATH)],
    ["with dead ends erased", `${painting(`${PATH} 21`)} erase(2, 1);`],
    ["in one colour spelled two ways", painting(PATH, "red") + painting("23", "#ff0000")],
    ["beside decoration", `${painting(PATH)} decorate(() => { ${painting("00 21")} });`],
  ])("reads a path painted %s", async (_how, code) => {
    expect(paintedPath(await solve(code), maze)).toEqual(cellsIn(PATH));
  });

  test("an entrance that is the exit is a path of one square", async () => {
    const tiny = { ...maze, exit: maze.entrance };
    expect(paintedPath(await solve(painting("10"), tiny), tiny)).toEqual([[1, 0]]);
  });

  const visited = painting(`${PATH} 21 31 32`, "skyblue");
  test.each([
    ["noPaint", "", "10 35"],
    ["paintOnWall", painting("10 11 12 13 14 15 25 35"), "14"],
    ["paintMissesEntrance", painting(PATH.slice(3)), "10"],
    ["paintMissesEntrance", visited + painting(PATH.slice(3)), "10"],
    ["paintMissesExit", visited + painting(PATH.slice(0, -3)), "35"],
    ["paintStopsShort", painting("10 11 12"), "12 35"],
    ["paintGap", painting("10 11 12 33 34 35"), "12 35"],
    ["paintBranch", painting(`${PATH} 21 31`), "21 31"],
    ["paintLoop", visited, "12 13 23"],
    ["paintPastExit", painting(`${PATH} 25 15`), "15 25"],
    ["paintStray", painting(`${PATH} 41`), "41"],
  ])("says %s and marks the place", async (key, code, cells) => {
    const run = await solve(code);
    expect(failureOf(() => paintedPath(run, maze))).toMatchObject({
      key: `check.${key}`,
      cells: cellsIn(cells),
    });
  });
});
