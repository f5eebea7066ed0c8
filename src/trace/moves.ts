import { centreOf, findCell } from "../maze/board.ts";
import { isSameCell, type Cell } from "../maze/grid.ts";
import { cellAt } from "../maze/square-facts.ts";
import { TOLERANCE, type Stretch } from "./difference.ts";
import { isWalk } from "./position.ts";
import { isSquareMove } from "./squares.ts";
import { Mark, type Drawing, type Trace } from "./trace.ts";

/** The marks of the lines and squares that a sketch is judged on, in order. */
export function movesOf(drawing: Drawing): number[] {
  const { marks, pens } = drawing;
  const moves: number[] = [];
  for (let i = 0; i < marks.kind.length; i++) {
    const isMove =
      isSquareMove(marks.kind[i]) || (marks.kind[i] === Mark.Line && isWalk(drawing, i));
    if (isMove && !pens[marks.pen[i]].decorative) moves.push(i);
  }
  return moves;
}

/** The first move, from 0, that two runs do not share. One run ending early is such a move. */
export function findDivergence(first: Drawing, second: Drawing): number | undefined {
  const [ours, theirs] = [movesOf(first), movesOf(second)];
  const isShared = (n: number): boolean =>
    (["kind", "amount", "fromX", "fromY", "x", "y"] as const).every(
      (column) =>
        Math.abs(first.marks[column][ours[n]] - second.marks[column][theirs[n]]) <= TOLERANCE,
    );
  for (let n = 0; n < Math.max(ours.length, theirs.length); n++) if (!isShared(n)) return n;
  return undefined;
}

/** Where a move is on the picture. A square's move has no length. */
export function stretchOf({ marks, board }: Trace, mark: number): Stretch {
  if (marks.kind[mark] === Mark.Line) {
    return { from: [marks.fromX[mark], marks.fromY[mark]], to: [marks.x[mark], marks.y[mark]] };
  }
  const centre = centreOf(board!, cellAt(board!, marks.amount[mark]));
  return { from: centre, to: centre };
}

/** The moves that lead from one cell of the board to another, or that paint a square. */
export function cellMovesOf(trace: Trace): { mark: number; to: Cell }[] {
  const { board, marks } = trace;
  if (!board) return [];
  return movesOf(trace).flatMap((mark) => {
    if (marks.kind[mark] === Mark.Paint) return [{ mark, to: cellAt(board, marks.amount[mark]) }];
    const from = findCell(board, marks.fromX[mark], marks.fromY[mark]);
    const to = findCell(board, marks.x[mark], marks.y[mark]);
    return from && to && !isSameCell(from, to) ? [{ mark, to }] : [];
  });
}
