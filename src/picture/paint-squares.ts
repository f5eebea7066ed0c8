import { centreOf, type Board } from "../maze/board.ts";
import { cellAt } from "../maze/square-facts.ts";
import { cssColor } from "../turtle/colors.ts";
import type { SquareState } from "../trace/squares.ts";
import type { Trace } from "../trace/trace.ts";
import { packColor, type Surface } from "./surface.ts";

export const FOG = packColor("#aab4c2");
const WAITING = { fill: "#f57c00", edge: "#ffffff" };

/** The paint of each square, for `Surface.squares`. It lies under the turtle's ink. */
export function paintColors({ pens }: Trace, { paint }: SquareState): Uint32Array {
  const colors = [0, ...pens.map(({ color }) => packColor(cssColor(color)))];
  return paint.map((pen) => colors[pen]);
}

/** The fog and the waiting squares, which lie over it. */
export function coverSquares(
  surface: Surface,
  board: Board,
  { isFogged, isWaiting }: SquareState,
): void {
  if (isFogged.includes(1))
    surface.squares(
      board,
      new Uint32Array(isFogged).map((flag) => flag && FOG),
    );
  // On a fine board the dot outgrows its square, so that it can still be seen.
  const diameter = Math.max(board.size * 0.6, 5);
  for (let i = isWaiting.indexOf(1); i >= 0; i = isWaiting.indexOf(1, i + 1)) {
    const [x, y] = centreOf(board, cellAt(board, i));
    surface.disc(x, y, diameter * 1.25, WAITING.edge);
    surface.disc(x, y, diameter, WAITING.fill);
  }
}
