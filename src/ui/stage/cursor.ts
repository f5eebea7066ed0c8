import type { Signal } from "@preact/signals";
import { centreOf, type Board } from "../../maze/board.ts";
import { DIRECTIONS, type Cell, type Size } from "../../maze/grid.ts";
import type { Layer } from "./scene.ts";
import type { Camera } from "./view.ts";

const CURSOR_COLOR = "#2f6fed";

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowUp: DIRECTIONS.U,
  ArrowDown: DIRECTIONS.D,
  ArrowLeft: DIRECTIONS.L,
  ArrowRight: DIRECTIONS.R,
};

/** The cell that an arrow key leads to, which a zoomed camera then follows. */
export function moveCursor(
  key: string,
  [r, c]: Cell,
  board: Board,
  camera: Signal<Camera>,
): Cell | undefined {
  if (!(key in ARROWS)) return undefined;
  const to = clampCell(board, [r + ARROWS[key][0], c + ARROWS[key][1]]);
  if (camera.value.zoom > 1) camera.value = { ...camera.value, middle: centreOf(board, to) };
  return to;
}

export function clampCell({ rows, cols }: Size, [r, c]: Cell): Cell {
  return [Math.max(0, Math.min(rows - 1, r)), Math.max(0, Math.min(cols - 1, c))];
}

/** A square, since rings mark answers and faults. */
export function cursorLayer(cell: Cell | undefined, board: Board | undefined): Layer {
  return ({ p, pixel }) => {
    if (!cell || !board) return;
    const [x, y] = centreOf(board, cell);
    const side = Math.max(board.size, 10 * pixel);
    p.noFill();
    for (const [color, width] of [
      ["#ffffff", 5],
      [CURSOR_COLOR, 2.5],
    ] as const) {
      p.stroke(color);
      p.strokeWeight(width * pixel);
      p.square(x - side / 2, y - side / 2, side);
    }
  };
}
