import { visibleAt } from "../trace/ink.ts";
import { squaresAt } from "../trace/squares.ts";
import type { Trace } from "../trace/trace.ts";
import { paintInk } from "./paint-ink.ts";
import { BOARD_COLORS, paintBoard, paintMarkers } from "./paint-scenery.ts";
import { FOG, paintColors } from "./paint-squares.ts";
import { packColor, type Surface } from "./surface.ts";

const FRAMES = 90;

/** Paints squares as a series of changes, each over the last, for a figure that draws itself. */
export function replaySquares(trace: Trace, under: Surface, frames: Surface, over: Surface): void {
  const total = trace.marks.kind.length;
  const [wall, road] = [packColor(BOARD_COLORS.wall), packColor(BOARD_COLORS.road)];
  const bare = (square: number): number => (trace.maze?.road[square] ? road : wall);

  function looksAfter(count: number): Uint32Array {
    const squares = squaresAt(trace, count);
    return paintColors(trace, squares).map((paint, i) =>
      squares.isFogged[i] ? FOG : paint || bare(i),
    );
  }

  paintBoard(under, trace);
  let before = looksAfter(0);
  for (let frame = 1; frame <= FRAMES; frame++) {
    const after = looksAfter(Math.ceil((total * frame) / FRAMES));
    frames.squares(
      trace.board!,
      after.map((color, i) => (color === before[i] ? 0 : color)),
    );
    before = after;
  }
  paintInk(over, trace, 0, total, visibleAt(trace, total));
  paintMarkers(over, trace);
}
