import type { Signal } from "@preact/signals";
import { centreOf, type Board } from "../../maze/board.ts";
import { DIRECTIONS, type Cell, type Size } from "../../maze/grid.ts";
import type { Camera } from "./view.ts";

export const ARROW_STEPS: Record<string, readonly [number, number]> = {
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
  if (!(key in ARROW_STEPS)) return undefined;
  const to = clampCell(board, [r + ARROW_STEPS[key][0], c + ARROW_STEPS[key][1]]);
  if (camera.value.zoom > 1) camera.value = { ...camera.value, middle: centreOf(board, to) };
  return to;
}

export function clampCell({ rows, cols }: Size, [r, c]: Cell): Cell {
  return [Math.max(0, Math.min(rows - 1, r)), Math.max(0, Math.min(cols - 1, c))];
}
