import { visibleAt } from "../trace/ink.ts";
import { squaresAt } from "../trace/squares.ts";
import type { Trace } from "../trace/trace.ts";
import { turtlesAt } from "../trace/turtles.ts";
import { paintInk } from "./paint-ink.ts";
import { paintBoard, paintMarkers } from "./paint-scenery.ts";
import { coverSquares, paintColors } from "./paint-squares.ts";
import { paintSprite } from "./paint-turtles.ts";
import { isReshaped } from "./shapes.ts";
import type { Surface } from "./surface.ts";

const MARKS_BETWEEN_PAUSES = 4096;

/**
 * Paints the whole picture as it is after `count` marks, for export. It yields now and then, so
 * that a page can breathe. The ink can go on a surface of its own.
 */
export function* paintPicture(
  trace: Trace,
  count: number,
  under: Surface,
  ink = under,
  over = under,
): Generator<void> {
  const squares = trace.hasSquares && squaresAt(trace, count);
  const isVisible = visibleAt(trace, count);
  paintBoard(under, trace);
  if (squares) under.squares(trace.board!, paintColors(trace, squares));
  for (let first = 0; first < count; first += MARKS_BETWEEN_PAUSES) {
    paintInk(ink, trace, first, Math.min(count, first + MARKS_BETWEEN_PAUSES), isVisible);
    yield;
  }
  // A clock's hands or a tower's discs are turtles, and the picture would be wrong without them.
  for (const { pen, pose } of turtlesAt(trace, count).reverse())
    if (pen.visible && isReshaped(pen)) paintSprite(ink, pen, pose);
  if (squares) coverSquares(over, trace.board!, squares);
  paintMarkers(over, trace);
}
