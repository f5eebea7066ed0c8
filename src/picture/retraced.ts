import { Mark, type Drawing } from "../trace/trace.ts";

/**
 * 1 for each line that only walks back along ink of its own pen, and so need not be painted. That is
 * half the lines of a maze that is carved by recursion.
 */
export function findRetraced({ marks, fills }: Drawing): Uint8Array {
  const { kind, pen, x, y, fromX, fromY } = marks;
  const retraced = new Uint8Array(kind.length);
  // A fill covers some earlier lines and not others.
  if (fills.length > 0) return retraced;

  /** Lines of one pen, not yet walked back along, that nothing else can have covered. */
  const trail: number[] = [];
  for (let i = 0; i < kind.length; i++) {
    if (kind[i] === Mark.Jump || kind[i] === Mark.Turn) continue;
    const last = trail.length > 0 ? trail[trail.length - 1] : i;
    if (kind[i] !== Mark.Line || pen[i] !== pen[last]) trail.length = 0;
    if (kind[i] !== Mark.Line) continue;
    const isReverse =
      x[i] === fromX[last] && y[i] === fromY[last] && fromX[i] === x[last] && fromY[i] === y[last];
    if (trail.length > 0 && isReverse) {
      retraced[i] = 1;
      trail.pop();
      // A line of no length, as when a call moves to the cell that it is on, is not walked back.
    } else if (x[i] !== fromX[i] || y[i] !== fromY[i]) trail.push(i);
  }
  return retraced;
}
