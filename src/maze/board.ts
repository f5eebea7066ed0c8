import { WORLD_SIZE, type Point } from "../turtle/paper.ts";
import { isInside, type Cell, type Size } from "./grid.ts";

/** A grid laid on the turtle's world. The centre of (r, c) is (x0 + c·size, y0 − r·size). */
export interface Board extends Size {
  size: number;
  x0: number;
  y0: number;
}

/** Leaves room for the row and column numbers. */
const MARGIN = 30;

export function fitBoard(rows: number, cols: number): Board {
  const exact = (WORLD_SIZE - 2 * MARGIN) / Math.max(rows, cols);
  // Students print these numbers, so keep them whole wherever that wastes little room.
  const size = exact >= 10 ? Math.floor(exact) : exact;
  return { rows, cols, size, x0: ((1 - cols) * size) / 2, y0: ((rows - 1) * size) / 2 };
}

export function centreOf({ size, x0, y0 }: Board, [r, c]: Cell): Point {
  return [x0 + c * size, y0 - r * size];
}

/** The cell nearest to a point, which may lie off the board. */
export function nearestCell({ size, x0, y0 }: Board, x: number, y: number): Cell {
  // Adding 0 turns -0 into 0.
  return [Math.round((y0 - y) / size) + 0, Math.round((x - x0) / size) + 0];
}

export function findCell(board: Board, x: number, y: number): Cell | undefined {
  const cell = nearestCell(board, x, y);
  return isInside(board, cell) ? cell : undefined;
}
