import { allCells, type Cell } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { cellAt } from "../../maze/square-facts.ts";
import { squaresAt } from "../../trace/squares.ts";
import { Mark } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Run } from "../run.ts";
import { isRoom, wallColor } from "./rooms.ts";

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
