import { centreOf, type Board } from "../../maze/board.ts";
import type { Cell } from "../../maze/grid.ts";
import { cellAt } from "../../maze/square-facts.ts";
import { DARK_INK, plainLabel } from "../../picture/paint-scenery.ts";
import { packColor } from "../../picture/surface.ts";
import type { Overlay } from "../../trace/snapshot.ts";
import type { Point } from "../../turtle/paper.ts";
import type { Brush, Layer } from "./scene.ts";

const COLORS = ["#00a6c7", "#d6249f", "#7cb518", "#8a5cf5"];
const CORNERS: Point[] = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
];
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

/**
 * Tints the cells of a grid that hold something, or the cells of a list. The nth variable also folds
 * the nth corner of its cells, clockwise from the top left, so that colour is not the only sign.
 */
export function tintLayer(overlay: Overlay, board: Board, n: number): Layer {
  return (brush) => {
    if (!fits(overlay, board)) return;
    const tint = tints.get(overlay) ?? tintOf(overlay, board, overlayColor(n));
    tints.set(overlay, tint);
    brush.surface.squares(board, tint);
    if (board.size >= LEAST_CELL_PIXELS_FOR_TEXT * brush.pixel && tint.length <= MOST_TEXTS)
      foldCorners(brush, board, tint, CORNERS[n % CORNERS.length]);
  };
}

function foldCorners({ p, pixel }: Brush, board: Board, tint: Uint32Array, [dx, dy]: Point): void {
  const [half, fold] = [board.size * 0.46, board.size * 0.2];
  p.fill(DARK_INK);
  p.stroke(255);
  p.strokeWeight(pixel);
  tint.forEach((shade, i) => {
    if (!shade) return;
    const centre = centreOf(board, cellAt(board, i));
    const [x, y] = [centre[0] + dx * half, centre[1] + dy * half];
    p.triangle(x, y, x - dx * fold, y, x, y - dy * fold);
  });
}

/** A grid's values, or a list's order. They go above the thread, whose dots would hide them. */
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

function textsOf(overlay: Overlay, board: Board): [Cell, string][] {
  if ("cells" in overlay)
    return overlay.cells.length > 2 ? cellsOf(overlay.cells).map((cell, i) => [cell, `${i}`]) : [];
  return overlay.texts.flatMap((text, i): [Cell, string][] =>
    text ? [[cellAt(board, i), text]] : [],
  );
}

function drawTexts({ surface }: Brush, board: Board, texts: [Cell, string][]): void {
  for (const [cell, text] of texts.slice(0, MOST_TEXTS)) {
    const [x, y] = centreOf(board, cell);
    const points = Math.min(16, board.size * (text.length > 2 ? 0.25 : 0.33));
    surface.disc(x, y, points * (text.length > 2 ? 2.9 : 2.1), "#ffffffd9");
    surface.text(x, y - points * 0.48, plainLabel(text, points, true), DARK_INK);
  }
}
