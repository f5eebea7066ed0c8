import type { Board } from "../../../maze/board.ts";
import { outline } from "../../../picture/surface.ts";
import type { Point } from "../../../turtle/paper.ts";
import type { Layer } from "../scene.ts";

const THREAD_COLOR = "#f57c00";

/** One long path is slower to stroke than several short ones. */
const POINTS_PER_PATH = 256;
const LEAST_CELL_PIXELS_FOR_BEADS = 12;
const MOST_BEADS = 2000;

/** The open calls, as a line with a bead for each. The last point is the turtle. */
export function threadLayer(points: Point[], board: Board | undefined): Layer {
  return ({ surface, pixel }) => {
    const cell = board?.size ?? 24;
    // A hairline is much quicker to paint, and on a fine board there is room for no more.
    const width =
      Math.max(cell < 4 * pixel ? 0 : 2 * pixel, Math.min(cell * 0.14, 5 * pixel)) ||
      pixel / devicePixelRatio;
    for (let i = 0; i < points.length - 1; i += POINTS_PER_PATH) {
      outline(surface, points.slice(i, i + POINTS_PER_PATH + 1));
      surface.stroke(THREAD_COLOR, width);
    }
    if (cell < LEAST_CELL_PIXELS_FOR_BEADS * pixel) return;
    for (const [x, y] of points.slice(-MOST_BEADS)) surface.disc(x, y, width * 2.2, THREAD_COLOR);
  };
}
