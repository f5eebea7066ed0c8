import { allCells, isSameCell, type Cell, type Size } from "./grid.ts";
import { indexOf, passagesOf, type Maze } from "./maze.ts";

/** The most squares that a maze file may have down or across. */
export const MAX_SIDE = 2001;

/** A maze in which walls are squares too. */
export interface SquareMaze extends Size {
  /** One byte a square, row by row: 1 for road and 0 for wall. */
  road: Uint8Array;
  entrance: Cell;
  /** May be a wall, in a maze with no way out. */
  exit: Cell;
}

/** Where the course puts the two doors. */
export function courseEnds({ rows, cols }: Size): { entrance: Cell; exit: Cell } {
  return { entrance: [1, 0], exit: [rows - 2, cols - 1] };
}

export function isSameMaze(a: SquareMaze, b: SquareMaze): boolean {
  const hasSameEnds = isSameCell(a.entrance, b.entrance) && isSameCell(a.exit, b.exit);
  const hasSameSize = a.rows === b.rows && a.cols === b.cols;
  return hasSameEnds && hasSameSize && a.road.every((isRoad, i) => isRoad === b.road[i]);
}

/** Cell (r, c) becomes square (2r + 1, 2c + 1), and a passage the square between two cells. */
export function squaresOf(maze: Maze): SquareMaze {
  const size = { rows: 2 * maze.rows + 1, cols: 2 * maze.cols + 1 };
  const { entrance, exit } = courseEnds(size);
  const road = new Uint8Array(size.rows * size.cols);
  function pave(square: Cell): void {
    road[indexOf(size, square)] = 1;
  }
  for (const [r, c] of allCells(maze)) pave([2 * r + 1, 2 * c + 1]);
  for (const [a, b] of passagesOf(maze)) pave([a[0] + b[0] + 1, a[1] + b[1] + 1]);
  pave(entrance);
  pave(exit);
  return { ...size, road, entrance, exit };
}

/** The course's format, which has no way to say that the ends are anywhere but at its doors. */
export function formatSquares({ rows, cols, road }: SquareMaze): string {
  const lines = Array.from({ length: rows }, (_, r) =>
    Array.from(road.subarray(r * cols, (r + 1) * cols), (isRoad) => (isRoad ? " " : "#")).join(""),
  );
  return `${rows} ${cols}\n${lines.join("\n")}\n`;
}
