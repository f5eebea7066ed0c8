import { hasLength } from "../../../trace/difference.ts";
import { visibleAt } from "../../../trace/ink.ts";
import { stretchOf } from "../../../trace/moves.ts";
import { DARK_INK } from "../../../picture/paint-scenery.ts";
import { outline } from "../../../picture/surface.ts";
import { Mark, type Trace } from "../../../trace/trace.ts";
import type { Layer } from "../scene.ts";

/** More than this would only darken the picture. */
const MOST_STITCHED = 2000;

/** Stitches along the lit strokes and dots the lit squares, which otherwise differ only in colour. */
export function litLayer(trace: Trace, litMarks: Uint8Array, ink: number): Layer {
  const { kind } = trace.marks;
  const count = Math.floor(ink);
  const isVisible = visibleAt(trace, count);
  const lit: number[] = [];
  for (let i = 0; i < count && lit.length <= MOST_STITCHED; i++) {
    if (litMarks[i] && (kind[i] === Mark.Paint || (kind[i] === Mark.Line && isVisible(i))))
      lit.push(i);
  }
  return ({ p, surface, pixel }) => {
    if (lit.length > MOST_STITCHED) return;
    (p.drawingContext as CanvasRenderingContext2D).setLineDash([2 * pixel, 7 * pixel]);
    for (const mark of lit) {
      const stretch = stretchOf(trace, mark);
      if (kind[mark] === Mark.Paint) surface.disc(...stretch.to, trace.board!.size / 4, DARK_INK);
      else if (hasLength(stretch)) {
        outline(surface, [stretch.from, stretch.to]);
        surface.stroke(DARK_INK, 1.5 * pixel);
      }
    }
  };
}
