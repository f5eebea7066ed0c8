import { centreOf, type Board } from "../../../maze/board.ts";
import type { Cell } from "../../../maze/grid.ts";
import { plainLabel } from "../../../trace/picture/paint-scenery.ts";
import { packColor } from "../../../trace/picture/surface.ts";
import type { Overlay } from "../../../trace/snapshot.ts";
import type { Brush, Layer } from "../scene.ts";

const COLORS = ["#00a6c7", "#d6249f", "#7cb518", "#8a5cf5"];
const SHADES = 32;
const OPACITY = 0.55;
const LEAST_CELL_PIXELS_FOR_TEXT = 15;
const MOST_TEXTS = 2500;

/** The colour of the nth variable laid over the board. */
export function overlayColor(n: number): string {
  return COLORS[n % COLORS.length];
}

const tints = new WeakMap<Overlay, Uint32Array>();

function fits(overlay: Overlay, { rows, cols }: Board): boolean {
  return "cells" in overlay || overlay.strengths.length === rows * cols;
}

/** Tints the cells of a grid that hold something, or the cells of a list. */
export function tintLayer(overlay: Overlay, board: Board, color: string): Layer {
  return ({ surface }) => {
    if (!fits(overlay, board)) return;
    const tint = tints.get(overlay) ?? tintOf(overlay, board, color);
    tints.set(overlay, tint);
    surface.squares(board, tint);
  };
}

/** A grid's values, or a list's order. They go above the thread, whose beads would hide them. */
export function valuesLayer(overlay: Overlay, board: Board): Layer {
  return (brush) => {
    if (fits(overlay, board) && board.size >= LEAST_CELL_PIXELS_FOR_TEXT * brush.pixel)
      drawTexts(brush, board, textsOf(overlay, board));
  };
}

function cellsOf(cells: Int32Array): Cell[] {
  return Array.from({ length: cells.length / 2 }, (_, i) => [cells[2 * i], cells[2 * i + 1]]);
}

function tintOf(overlay: Overlay, { rows, cols }: Board, color: string): Uint32Array {
  const shades = Array.from(
    { length: SHADES + 1 },
    (_, n) => n && packColor(color, (OPACITY * n) / SHADES),
  );
  if ("strengths" in overlay)
    return Uint32Array.from(overlay.strengths, (strength) => shades[Math.round(strength * SHADES)]);
  const tint = new Uint32Array(rows * cols);
  for (const [r, c] of cellsOf(overlay.cells)) tint[r * cols + c] = shades[SHADES];
  return tint;
}

function textsOf(overlay: Overlay, { cols }: Board): [Cell, string][] {
  if ("cells" in overlay)
    return overlay.cells.length > 2 ? cellsOf(overlay.cells).map((cell, i) => [cell, `${i}`]) : [];
  return overlay.texts.flatMap((text, i): [Cell, string][] =>
    text ? [[[Math.floor(i / cols), i % cols], text]] : [],
  );
}

function drawTexts({ surface }: Brush, board: Board, texts: [Cell, string][]): void {
  for (const [cell, text] of texts.slice(0, MOST_TEXTS)) {
    const [x, y] = centreOf(board, cell);
    const points = Math.min(16, board.size * (text.length > 2 ? 0.25 : 0.33));
    surface.disc(x, y, points * (text.length > 2 ? 2.9 : 2.1), "#ffffffd9");
    surface.text(x, y - points * 0.48, plainLabel(text, points, true), "#1d2733");
  }
}
