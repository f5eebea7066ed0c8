import { polygonsOf } from "../../../picture/shapes.ts";
import type { Trace } from "../../../trace/trace.ts";
import { turtlesAt } from "../../../trace/turtles.ts";
import { cssColor, NO_COLOR } from "../../../turtle/colors.ts";
import type { Layer } from "../scene.ts";

const SHELL = "#137552";
const SKIN = "#43b581";
/** The turtle's length in world units at scale 1, and the least that it shrinks to in pixels. */
const LENGTH = 28;
const LEAST_PIXELS = 20;

export function turtlesLayer(trace: Trace, ink: number): Layer {
  return ({ p, pixel }) => {
    const wanted = trace.board ? Math.min(1.7, (trace.board.size * 1.1) / LENGTH) : 1.3;
    const scale = Math.max(wanted, (LEAST_PIXELS * pixel) / LENGTH);
    p.strokeWeight(Math.min(scale, 1.2 * pixel));
    p.stroke(255);
    for (const { pen, pose } of turtlesAt(trace, ink).reverse()) {
      if (!pen.visible) continue;
      const polygons = polygonsOf(pen.shape, pose, scale);
      // Python's turtle takes its fill colour; ours is green until it is given one.
      const body = pen.fill === "black" || pen.fill === NO_COLOR ? SHELL : cssColor(pen.fill);
      polygons.forEach((polygon, i) => {
        p.fill(i < polygons.length - 1 && body === SHELL ? SKIN : body);
        p.beginShape();
        for (const [x, y] of polygon) p.vertex(x, y);
        p.endShape(p.CLOSE);
      });
    }
  };
}
