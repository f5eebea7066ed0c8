export type Cell = [row: number, col: number];

export interface Size {
  rows: number;
  cols: number;
}

/** `route[r][c]` lists the cells that a passage joins to (r, c). */
export type Route = Cell[][][];

export type Passage = [Cell, Cell];

/** The course's direction letters, in the order in which its generator lists neighbours. */
export const DIRECTIONS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] } as const;

export function isInside({ rows, cols }: Size, [r, c]: Cell): boolean {
  return r >= 0 && r < rows && c >= 0 && c < cols;
}

export function isSameCell(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function areAdjacent(a: Cell, b: Cell): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

export function formatCell([r, c]: Cell): string {
  return `(${r}, ${c})`;
}

/** Reads a cell as people type one: `3 4`, `3,4`, `3，4`, `(3, 4)` or `[3, 4]`. */
export function parseCell(text: string): Cell | undefined {
  const match = /^[([]?\s*(-?\d+)(?:\s*[,、]\s*|\s+)(-?\d+)\s*[)\]]?$/.exec(
    text.normalize("NFKC").trim(),
  );
  return match ? [Number(match[1]), Number(match[2])] : undefined;
}

/** Every cell, row by row. */
export function allCells({ rows, cols }: Size): Cell[] {
  return Array.from({ length: rows * cols }, (_, i) => [Math.floor(i / cols), i % cols]);
}

/** The cells next to one, in the order up, down, left, right. */
export function neighboursOf(size: Size, [r, c]: Cell): Cell[] {
  return Object.values(DIRECTIONS)
    .map(([dr, dc]): Cell => [r + dr, c + dc])
    .filter((cell) => isInside(size, cell));
}
