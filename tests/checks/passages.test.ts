import { expect, test } from "vitest";
import { carvedMaze, drawnMaze, findLoopPassages } from "../../src/checks/passages.ts";
import { passagesOf } from "../../src/maze/maze.ts";
import { cellsIn, drawing, failureOf, runOf, runOnBoard } from "./drawing.ts";

const CORNER = ["00 01", "01 02", "02 12"].map(cellsIn);
const COMB = "00 03, 00 20, 01 21, 02 22, 03 23";

test.each([
  ["a move for each passage", drawing("00 01 02 12")],
  ["merged lines", drawing("00 02 12")],
  ["the other direction and order", drawing("12 02, 01 00, 02 01")],
  ["overdraw", drawing("00 02 01 02 12 02 00")],
  ["half steps", "line([0, 0], [0, 0.5], [0, 1.5], [0, 2], [0.5, 2], [1, 2]);"],
  ["rounded coordinates", "line([0.004, 0], [0, 1.003], [-0.003, 2], [1, 1.996]);"],
  ["forward and turns", "line([0, 0]); forward(2 * size); right(90); forward(size);"],
  ["decoration beside it", `${drawing("00 02 12")} decorate(() => line([0, 0], [2, 3]));`],
])("reads the same passages from %s", async (_name, code) => {
  expect(passagesOf(drawnMaze(await runOnBoard(code)))).toEqual(CORNER);
});

test("allows whole-number coordinates on a fine board", async () => {
  const run = await runOf(`
    const { size, x0, y0 } = makeBoard(70, 70);
    penup();
    for (let c = 0; c < 70; c++) {
      goto(Math.round(x0 + c * size), Math.round(y0));
      pendown();
    }`);
  expect(passagesOf(drawnMaze(run))).toHaveLength(69);
});

test.each([
  ["check.inkDiagonal", drawing("00 11")],
  ["check.inkOutside", drawing("00 04")],
  ["check.inkOffCentre", "line([0, 0], [0, 1.4]);"],
  ["check.inkOffCentre", "line([0.3, 0], [0.3, 1]);"],
  ["check.inkFromHome", "goto(x0, y0);"],
])("marks stray ink with %s", async (key, code) => {
  const run = await runOnBoard(code);
  expect(failureOf(() => drawnMaze(run))).toMatchObject({ key, stretches: { length: 1 } });
});

test("a carved maze joins every cell, and may have loops", async () => {
  expect(findLoopPassages(carvedMaze(await runOnBoard(drawing(COMB))))).toBeUndefined();
  const looped = carvedMaze(await runOnBoard(drawing(`${COMB}, 20 21`)));
  expect(findLoopPassages(looped)).toHaveLength(6);
});

test.each([
  ["", { key: "check.noInk" }],
  [drawing(COMB.replace("03 23", "03 13")), { key: "check.mazeCutOff", cells: [[2, 3]] }],
  [`givenRoute(); ${drawing(COMB)}`, { key: "check.mazeBorrowed" }],
])("refuses a carved maze, case %#", async (code, failure) => {
  const run = await runOnBoard(code);
  expect(failureOf(() => carvedMaze(run))).toMatchObject(failure);
});
