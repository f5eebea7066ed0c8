import type { Board } from "../../maze/board.ts";
import { outline } from "../../picture/surface.ts";
import type { Layer } from "../stage/scene.ts";

/** Shows on both wall and road. */
const LINE_COLOR = "#8a94a055";
const LEAST_SQUARE_PIXELS = 8;

/** Lines between the squares, once those are large enough to aim at. */
export function gridLayer({ rows, cols, size }: Board): Layer {
  const [right, top] = [(cols * size) / 2, (rows * size) / 2];
  return ({ surface, pixel }) => {
    if (size < LEAST_SQUARE_PIXELS * pixel) return;
    for (let r = 1; r < rows; r++)
      outline(
        surface,
        [-right, right].map((x) => [x, top - r * size]),
      );
    for (let c = 1; c < cols; c++)
      outline(
        surface,
        [-top, top].map((y) => [c * size - right, y]),
      );
    surface.stroke(LINE_COLOR, pixel);
  };
}
