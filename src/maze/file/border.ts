import type { Cell, Size } from "../grid.ts";
import type { Rectangle } from "./rectangle.ts";

export function sizeOf({ rows, cols }: Rectangle): Size {
  return { rows: rows.length, cols };
}

/** Undefined beyond the end of a trimmed row. */
export function squareAt({ rows }: Rectangle, [r, c]: Cell): string | undefined {
  return rows[r]?.squares[c];
}

/** The outermost squares, row by row. */
export function borderOf({ rows, cols }: Size): Cell[] {
  const everyColumn = Array.from({ length: cols }, (_, c) => c);
  const sides = [...new Set([0, cols - 1])];
  return Array.from({ length: rows }, (_, r) =>
    (r === 0 || r === rows - 1 ? everyColumn : sides).map((c): Cell => [r, c]),
  ).flat();
}

/** The outermost squares that are neither wall nor mark. */
export function gapsOf(rectangle: Rectangle): Cell[] {
  return borderOf(sizeOf(rectangle)).filter((cell) =>
    /[ .]/.test(squareAt(rectangle, cell) ?? " "),
  );
}
