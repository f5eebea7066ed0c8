import { centreOf, type Board } from "../maze/board.ts";
import type { Label, Point } from "../turtle/paper.ts";
import type { Scenery } from "../trace/trace.ts";
import { outline, packColor, type Surface } from "./surface.ts";

export const BOARD_COLORS = {
  wall: "#2b3a4a",
  cell: "#55677a",
  road: "#fbf8f0",
  number: "#5b6572",
};

/** For what is written or outlined over a picture. */
export const DARK_INK = "#1d2733";

const PACKED_ROAD = packColor(BOARD_COLORS.road);
const ROAD_WIDTH = 0.68;
/** In world units: finer boards would turn grey with dots. */
const SMALLEST_DOTTED_CELL = 8;
/** Bits of a `Maze`'s `open` bytes. */
const OPEN_BOTTOM = 2;
const OPEN_RIGHT = 8;

export function paintBoard(surface: Surface, { board, given, maze, hasSquares }: Scenery): void {
  if (!board) return;
  const { rows, cols, size } = board;
  const [right, top] = [(cols * size) / 2, (rows * size) / 2];
  const corners = [
    [-right, top],
    [right, top],
    [right, -top],
    [-right, -top],
    [-right, top],
  ];
  outline(surface, corners);
  surface.fill(BOARD_COLORS.wall);
  outline(surface, corners);
  surface.stroke(BOARD_COLORS.wall, rimOf(board) * 2);

  if (given) paintRoads(surface, board, given);
  else if (maze)
    surface.squares(
      board,
      new Uint32Array(maze.road).map((isRoad) => isRoad && PACKED_ROAD),
    );
  else if (!hasSquares && size >= SMALLEST_DOTTED_CELL) paintCellDots(surface, board);
  paintNumbers(surface, board);
}

/** How far the board's dark edge reaches beyond its cells. */
function rimOf({ size }: Board): number {
  return Math.min(6, Math.max(2, size * 0.16));
}

function paintCellDots(surface: Surface, { rows, cols, size, x0, y0 }: Board): void {
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      surface.moveTo(x0 + c * size, y0 - r * size);
      surface.lineTo(x0 + c * size + 0.01, y0 - r * size);
    }
  }
  surface.stroke(BOARD_COLORS.cell, Math.min(8, size * 0.16));
}

/** Straight runs of passages are drawn as one line each. */
function paintRoads(surface: Surface, board: Board, open: Uint8Array): void {
  const { rows, cols, size } = board;
  for (const isAcross of [true, false]) {
    const [lanes, length, side] = isAcross ? [rows, cols, OPEN_RIGHT] : [cols, rows, OPEN_BOTTOM];
    for (let lane = 0; lane < lanes; lane++) {
      const at = (n: number): Point => centreOf(board, isAcross ? [lane, n] : [n, lane]);
      for (let start = 0, n = 0; n < length; n++) {
        if (open[isAcross ? lane * cols + n : n * cols + lane] & side) continue;
        if (n > start) outline(surface, [at(start), at(n)]);
        start = n + 1;
      }
      surface.stroke(BOARD_COLORS.road, size * ROAD_WIDTH);
    }
  }
  if (open.length === 1) surface.disc(0, 0, size * ROAD_WIDTH, BOARD_COLORS.road);
}

function paintNumbers(surface: Surface, board: Board): void {
  const { rows, cols, size, x0, y0 } = board;
  const every = [1, 5, 10, 25, 50, 100, 250].find((n) => n * size >= 40) ?? 500;
  const gap = size / 2 + rimOf(board) + 5;
  const textSize = size >= 40 ? 13 : 10.5;
  for (let c = 0; c < cols; c += every) {
    surface.text(x0 + c * size, y0 + gap, plainLabel(`${c}`, textSize), BOARD_COLORS.number);
  }
  for (let r = 0; r < rows; r += every) {
    const label = { ...plainLabel(`${r}`, textSize), align: "right" as const };
    surface.text(x0 - gap, y0 - r * size - textSize / 2, label, BOARD_COLORS.number);
  }
}

export function plainLabel(text: string, size: number, bold = false): Label {
  return { text, size, bold, italic: false, align: "center", family: "Arial" };
}

export function markerDiameter({ size }: Board): number {
  return Math.min(40, Math.max(22, size * 0.85));
}

export function paintMarkers(surface: Surface, { board, markers }: Scenery): void {
  if (!board) return;
  for (const { name, cell, isFixed } of markers) {
    // One that is not for dragging can be smaller, and hide less of a fine maze.
    const diameter = isFixed
      ? Math.min(markerDiameter(board), Math.max(16, board.size * 0.85))
      : markerDiameter(board);
    const [x, y] = centreOf(board, cell);
    surface.disc(x, y, diameter, DARK_INK);
    surface.disc(x, y, diameter * 0.82, "#ffffff");
    const letter = plainLabel([...name][0].toUpperCase(), diameter * 0.4, true);
    surface.text(x, y - diameter * 0.19, letter, DARK_INK);
  }
}
