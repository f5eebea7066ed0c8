import { findCell } from "../maze/board.ts";
import { isSameCell, type Cell } from "../maze/grid.ts";
import { isWalk } from "./position.ts";
import { Mark, type Drawing, type Trace } from "./trace.ts";

/** In world units: forgives coordinates rounded to whole numbers. */
const TOLERANCE = 0.75;

/** The marks of the lines that a sketch is judged on, in order. */
export function movesOf(drawing: Drawing): number[] {
  const { marks, pens } = drawing;
  const moves: number[] = [];
  for (let i = 0; i < marks.kind.length; i++) {
    if (marks.kind[i] === Mark.Line && !pens[marks.pen[i]].decorative && isWalk(drawing, i))
      moves.push(i);
  }
  return moves;
}

/** The first move, from 0, that two runs do not share. One run ending early is such a move. */
export function findParting(first: Drawing, second: Drawing): number | undefined {
  const [ours, theirs] = [movesOf(first), movesOf(second)];
  const isShared = (n: number): boolean =>
    (["fromX", "fromY", "x", "y"] as const).every(
      (column) =>
        Math.abs(first.marks[column][ours[n]] - second.marks[column][theirs[n]]) <= TOLERANCE,
    );
  for (let n = 0; n < Math.max(ours.length, theirs.length); n++) if (!isShared(n)) return n;
  return undefined;
}

/** The moves that lead from one cell of the board to another. */
export function cellMovesOf(trace: Trace): { mark: number; to: Cell }[] {
  const { board, marks } = trace;
  if (!board) return [];
  return movesOf(trace).flatMap((mark) => {
    const from = findCell(board, marks.fromX[mark], marks.fromY[mark]);
    const to = findCell(board, marks.x[mark], marks.y[mark]);
    return from && to && !isSameCell(from, to) ? [{ mark, to }] : [];
  });
}
