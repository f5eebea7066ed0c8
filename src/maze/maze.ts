import {
  allCells,
  DIRECTIONS,
  formatCell,
  isInside,
  type Cell,
  type Passage,
  type Route,
  type Size,
} from "./grid.ts";

/** Cells and the passages between them. */
export interface Maze extends Size {
  /** One byte a cell, row by row. Bits 0 to 3 are set for an open top, bottom, left and right. */
  open: Uint8Array;
}

const STEPS = Object.values(DIRECTIONS);

/** A maze with every wall standing. */
export function emptyMaze({ rows, cols }: Size): Maze {
  return { rows, cols, open: new Uint8Array(rows * cols) };
}

/** A cell's place in an array that is laid out row by row. */
export function indexOf({ cols }: Size, [r, c]: Cell): number {
  return r * cols + c;
}

/** Opens the wall between two cells, which must be adjacent and inside. */
export function join(maze: Maze, a: Cell, b: Cell): void {
  const side = sideFacing(maze, a, b);
  if (side === 0) throw new RangeError(`No wall between ${formatCell(a)} and ${formatCell(b)}`);
  maze.open[indexOf(maze, a)] |= side;
  maze.open[indexOf(maze, b)] |= sideFacing(maze, b, a);
}

export function isJoined(maze: Maze, a: Cell, b: Cell): boolean {
  return (maze.open[indexOf(maze, a)] & sideFacing(maze, a, b)) !== 0;
}

/** The cells joined to one, in the order up, down, left, right. */
export function exitsOf(maze: Maze, cell: Cell): Cell[] {
  if (!isInside(maze, cell)) return [];
  const sides = maze.open[indexOf(maze, cell)];
  return STEPS.filter((_, bit) => sides & (1 << bit)).map(([dr, dc]) => [
    cell[0] + dr,
    cell[1] + dc,
  ]);
}

/** Each passage once, with its upper or left cell first. */
export function passagesOf(maze: Maze): Passage[] {
  return adjacentPairs(maze).filter(([a, b]) => isJoined(maze, a, b));
}

/** Each pair of adjacent cells that is not joined, with its upper or left cell first. */
export function wallsOf(maze: Maze): Passage[] {
  return adjacentPairs(maze).filter(([a, b]) => !isJoined(maze, a, b));
}

/** A passage that is listed from either end is open. Throws as `join` does. */
export function mazeFromRoute(route: Route): Maze {
  const maze = emptyMaze({ rows: route.length, cols: route[0]?.length ?? 0 });
  for (const [r, c] of allCells(maze)) {
    for (const next of route[r][c]) join(maze, [r, c], next);
  }
  return maze;
}

export function routeOf(maze: Maze): Route {
  return Array.from({ length: maze.rows }, (_, r) =>
    Array.from({ length: maze.cols }, (_, c) => exitsOf(maze, [r, c])),
  );
}

/** The bit for the side of `a` that touches `b`, or 0 if the maze has no such side. */
function sideFacing(size: Size, a: Cell, b: Cell): number {
  if (!isInside(size, a) || !isInside(size, b)) return 0;
  const bit = STEPS.findIndex(([dr, dc]) => a[0] + dr === b[0] && a[1] + dc === b[1]);
  return bit < 0 ? 0 : 1 << bit;
}

function adjacentPairs(size: Size): Passage[] {
  const pairs: Passage[] = [];
  for (const cell of allCells(size)) {
    const [r, c] = cell;
    if (c + 1 < size.cols) pairs.push([cell, [r, c + 1]]);
    if (r + 1 < size.rows) pairs.push([cell, [r + 1, c]]);
  }
  return pairs;
}
