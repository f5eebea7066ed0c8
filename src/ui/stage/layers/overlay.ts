import { centreOf, type Board } from "../../../maze/board.ts";
import type { Cell } from "../../../maze/grid.ts";
import { plainLabel } from "../../../trace/picture/paint-scenery.ts";
import type { Overlay } from "../../../trace/snapshot.ts";
import type { Brush, Layer } from "../scene.ts";

const COLORS = ["#00a6c7", "#d6249f", "#7cb518", "#8a5cf5"];
const OPACITY = 0.55;
const LEAST_CELL_PIXELS_FOR_TEXT = 15;
const MOST_TEXTS = 2500;

/** The colour of the nth variable laid over the board. */
export function overlayColor(n: number): string {
  return COLORS[n % COLORS.length];
}

/** A pixel for each cell, which is then stretched over the board: quick at any size. */
const tints = new WeakMap<Overlay, HTMLCanvasElement>();

/** Tints the cells of a grid that hold something, or the cells of a list, numbered in order. */
export function overlayLayer(overlay: Overlay, board: Board, color: string): Layer {
  const { rows, cols, size } = board;
  return (brush) => {
    if ("strengths" in overlay && overlay.strengths.length !== rows * cols) return;
    const tint = tints.get(overlay) ?? tintOf(overlay, board, color);
    tints.set(overlay, tint);
    const context = brush.p.drawingContext as CanvasRenderingContext2D;
    context.save();
    context.imageSmoothingEnabled = false;
    context.scale(1, -1);
    context.drawImage(tint, (-cols * size) / 2, (-rows * size) / 2, cols * size, rows * size);
    context.restore();
    if (size >= LEAST_CELL_PIXELS_FOR_TEXT * brush.pixel)
      drawTexts(brush, board, textsOf(overlay, board));
  };
}

function cellsOf(cells: Int32Array): Cell[] {
  return Array.from({ length: cells.length / 2 }, (_, i) => [cells[2 * i], cells[2 * i + 1]]);
}

function tintOf(overlay: Overlay, { rows, cols }: Board, color: string): HTMLCanvasElement {
  const image = new ImageData(cols, rows);
  const rgb = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const tint = (cell: number, strength: number): void => {
    if (strength > 0 && cell >= 0 && cell < rows * cols)
      image.data.set([...rgb, 255 * OPACITY * strength], cell * 4);
  };
  if ("strengths" in overlay) overlay.strengths.forEach((strength, cell) => tint(cell, strength));
  else for (const [r, c] of cellsOf(overlay.cells)) tint(r * cols + c, 1);

  const canvas = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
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
