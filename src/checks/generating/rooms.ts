// What the checks of generators share. A room is a square with both coordinates odd.
import { allCells, isSameCell, type Cell, type Size } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { cellAt } from "../../maze/square-facts.ts";
import type { Text } from "../../messages/text.ts";
import { squaresAt } from "../../trace/squares.ts";
import { Mark } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Goal } from "../check.ts";
import type { Run } from "../run.ts";
import type { Case } from "../verdict.ts";

/** What holds the rooms still to visit. A stack or a queue counts a room as seen when it is added. */
export type Method = "recursion" | "stack" | "queue";

/** The first two differ only in their seed, and the last is what the exercises open with. */
export const GENERATOR_CASES: Case[] = [
  { seed: 1, params: { rows: 17, cols: 23 } },
  { seed: 2, params: { rows: 17, cols: 23 } },
  { seed: 3, params: { rows: 27, cols: 17 } },
  { seed: 4, params: { rows: 19, cols: 33 } },
  { seed: 1, params: { rows: 21, cols: 31 } },
];

export const FIRST_ROOM: Cell = [1, 1];

export const isRoom = ([r, c]: Cell): boolean => r % 2 === 1 && c % 2 === 1;
export const roomOf = ([r, c]: Cell): Cell => [2 * r + 1, 2 * c + 1];
export const halfway = (a: Cell, b: Cell): Cell => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
export const isOuterWall = ({ rows, cols }: Size, [r, c]: Cell): boolean =>
  r === 0 || c === 0 || r === rows - 1 || c === cols - 1;

export function forEveryCase(title: Text, test: (run: Run) => void): Goal {
  return {
    title,
    async test({ attempt }) {
      for (const inputs of GENERATOR_CASES) test(await attempt(inputs));
    },
  };
}

/** The paint on the top left square, if it has any. */
export function wallColor({ squares }: Run): string | undefined {
  return squares.findLast(({ type, cell }) => type !== "reveal" && isSameCell(cell, [0, 0]))?.color;
}

/** Each room in the order of painting, and which squares were under fog just before. */
export function fogAtEachRoom(run: Run): { room: Cell; isFogged(square: Cell): boolean }[] {
  const { board, trace } = run;
  const { kind, amount, pen } = trace.marks;
  const wall = wallColor(run);
  const marks = new Map<number, number>();
  for (let n = 0; n < kind.length; n++) {
    const { color, decorative } = trace.pens[pen[n]];
    const digs = kind[n] === Mark.Paint && !decorative && cssColor(color) !== wall;
    if (digs && isRoom(cellAt(board, amount[n])) && !marks.has(amount[n])) marks.set(amount[n], n);
  }
  return [...marks].map(([room, mark]) => {
    const { isFogged } = squaresAt(trace, mark);
    return {
      room: cellAt(board, room),
      isFogged: (square) => isFogged[indexOf(board, square)] > 0,
    };
  });
}

/** The squares that are under fog when the sketch ends. */
export function foggedSquares({ board, trace }: Run): Cell[] {
  const { isFogged } = squaresAt(trace, trace.marks.kind.length);
  return allCells(board).filter((_, n) => isFogged[n]);
}
