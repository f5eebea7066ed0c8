import { Mark, type Drawing, type Trace } from "./trace.ts";

/** The colour of `paint(r, c)`. */
export const DEFAULT_PAINT = "ivory";

/** The board's squares at one moment. Each array has an entry for each square, row by row. */
export interface SquareState {
  /** One more than the index of the pen that painted it; 0 for none. */
  paint: Uint32Array;
  isFogged: Uint8Array;
  /** Whether it is in the stack or queue given to `showList`. */
  isWaiting: Uint8Array;
}

/** Whether a mark changes how one square looks, at the sketch's own request. */
export function isSquareMove(kind: number): boolean {
  return kind === Mark.Paint || kind === Mark.Erase || kind === Mark.Reveal;
}

/** The squares once `count` marks have been made. `judged` leaves out what `decorate` did. */
export function squaresAt(trace: Trace, count: number, judged = false): SquareState {
  const { board, pens } = trace;
  const { kind, amount, pen } = trace.marks;
  const length = board ? board.rows * board.cols : 0;
  const paint = new Uint32Array(length);
  const [isFogged, isWaiting] = [new Uint8Array(length), new Uint8Array(length)];
  const lastFog = count > 0 ? kind.lastIndexOf(Mark.Fog, count - 1) : -1;
  if (lastFog >= 0) isFogged.fill(1);

  for (let i = 0; i < count; i++) {
    if (kind[i] < Mark.Paint || (judged && pens[pen[i]].decorative)) continue;
    if (kind[i] === Mark.Paint) paint[amount[i]] = pen[i] + 1;
    else if (kind[i] === Mark.Erase) paint[amount[i]] = 0;
    else if (kind[i] === Mark.Wait) isWaiting[amount[i]] = 1;
    else if (kind[i] === Mark.Unwait) isWaiting[amount[i]] = 0;
    else if (kind[i] === Mark.Reveal && i > lastFog) isFogged[amount[i]] = 0;
  }
  return { paint, isFogged, isWaiting };
}

/** The marks that painted, erased or revealed one square, earliest first. */
export function marksOnSquare({ marks }: Drawing, count: number, square: number): number[] {
  const found: number[] = [];
  for (let i = 0; i < count; i++) {
    if (marks.amount[i] === square && isSquareMove(marks.kind[i])) found.push(i);
  }
  return found;
}
