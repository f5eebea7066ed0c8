import type { Spots } from "../../checks/verdict.ts";
import { centreOf, type Board } from "../../maze/board.ts";
import type { Cell } from "../../maze/grid.ts";
import { DARK_INK, paintMarkers } from "../../picture/paint-scenery.ts";
import { paintPenHolder, paintSprite } from "../../picture/paint-turtles.ts";
import { isSprite } from "../../picture/shapes.ts";
import { outline } from "../../picture/surface.ts";
import { hasLength, type Stretch } from "../../trace/difference.ts";
import { visibleAt } from "../../trace/ink.ts";
import { stretchOf } from "../../trace/moves.ts";
import { Mark, type Scenery, type Trace } from "../../trace/trace.ts";
import { turtlesAt } from "../../trace/turtles.ts";
import type { Point } from "../../turtle/paper.ts";
import type { P5 } from "./p5-pool.ts";
import type { Layer, Scene } from "./scene.ts";

/** The turtle's length in world units at scale 1, and the least that it shrinks to in pixels. */
const LENGTH = 28;
const LEAST_PIXELS = 20;

export const HIGHLIGHT_COLOR = "#ffc400";
const THREAD_COLOR = "#f57c00";

/** One long path is slower to stroke than several short ones. */
const POINTS_PER_PATH = 256;
const LEAST_CELL_PIXELS_FOR_DOTS = 12;
const MOST_DOTS = 2000;

const CURSOR_COLOR = "#2f6fed";
const FAULT_COLOR = "#e3008c";

const MOST_SPOTS = 2000;

/** More than this would only darken the picture. */
const MOST_HIGHLIGHTED = 2000;

export function markersLayer(scenery: Scenery): Layer {
  return ({ surface }) => paintMarkers(surface, scenery);
}

export function turtlesLayer(trace: Trace, ink: number): Layer {
  return ({ surface, pixel }) => {
    const wanted = trace.board ? Math.min(1.7, (trace.board.size * 1.1) / LENGTH) : 1.3;
    const scale = Math.max(wanted, (LEAST_PIXELS * pixel) / LENGTH);
    for (const { pen, pose } of turtlesAt(trace, ink).reverse()) {
      if (!pen.visible) continue;
      if (isSprite(pen, !!trace.board)) paintSprite(surface, pen, pose);
      else paintPenHolder(surface, pen, pose, scale, Math.min(scale, 1.2 * pixel));
    }
  };
}

/** The open calls, as a line with a dot for each. The last point is the turtle. */
export function threadLayer(points: Point[], board: Board | undefined): Layer {
  return ({ surface, pixel }) => {
    const cell = board?.size ?? 24;
    // A hairline is much quicker to paint, and on a fine board there is room for no more.
    const width =
      Math.max(cell < 4 * pixel ? 0 : 2 * pixel, Math.min(cell * 0.14, 5 * pixel)) ||
      pixel / devicePixelRatio;
    for (let i = 0; i < points.length - 1; i += POINTS_PER_PATH) {
      outline(surface, points.slice(i, i + POINTS_PER_PATH + 1));
      surface.stroke(THREAD_COLOR, width);
    }
    if (cell < LEAST_CELL_PIXELS_FOR_DOTS * pixel) return;
    for (const [x, y] of points.slice(-MOST_DOTS)) surface.disc(x, y, width * 2.2, THREAD_COLOR);
  };
}

/** Draws a ring round each cell, and a stroke along each line. */
export function spotsLayer(
  { cells = [], passages = [], stretches = [] }: Spots,
  board?: Board,
  color = FAULT_COLOR,
): Layer {
  const between = ([a, b]: Cell[]): Stretch => ({
    from: centreOf(board!, a),
    to: centreOf(board!, b),
  });
  const lines = [...stretches, ...(board ? passages.map(between) : [])].slice(0, MOST_SPOTS);
  return ({ p, pixel }) => {
    const unit = pixel * (board && board.size < 14 * pixel ? 0.6 : 1);
    strokeWithWhiteEdge(p, color, 3 * unit, () => {
      for (const { from, to } of lines) p.line(...from, ...to);
      // The dots tell a marked line from the sketch's own, whatever its colour.
      for (const end of lines.flatMap(({ from, to }) => [from, to])) p.circle(...end, 4 * pixel);
      if (!board) return;
      const diameter = Math.max(board.size * 0.9, 10 * pixel);
      for (const cell of cells.slice(0, MOST_SPOTS)) p.circle(...centreOf(board, cell), diameter);
    });
  };
}

/** Crosses a cell out. */
export function crossLayer(cell: Cell, board: Board): Layer {
  const [x, y] = centreOf(board, cell);
  return (brush) => {
    const arm = Math.max(board.size * 0.3, 5 * brush.pixel);
    const stretches = [arm, -arm].map((rise): Stretch => ({
      from: [x - arm, y - rise],
      to: [x + arm, y + rise],
    }));
    spotsLayer({ stretches }, board)(brush);
  };
}

/** Adds dashes to highlighted strokes and dots to highlighted squares, for those who miss colour. */
export function highlightLayer(trace: Trace, highlightedMarks: Uint8Array, ink: number): Layer {
  const { kind } = trace.marks;
  const count = Math.floor(ink);
  const isVisible = visibleAt(trace, count);
  const marks: number[] = [];
  for (let i = 0; i < count && marks.length <= MOST_HIGHLIGHTED; i++) {
    if (highlightedMarks[i] && (kind[i] === Mark.Paint || (kind[i] === Mark.Line && isVisible(i))))
      marks.push(i);
  }
  return ({ p, surface, pixel }) => {
    if (marks.length > MOST_HIGHLIGHTED) return;
    // A thin line would hardly show its tint.
    for (const mark of trace.board ? [] : marks) {
      const { from, to } = stretchOf(trace, mark);
      outline(surface, [from, to]);
      surface.stroke(HIGHLIGHT_COLOR, 5 * pixel);
    }
    (p.drawingContext as CanvasRenderingContext2D).setLineDash([2 * pixel, 7 * pixel]);
    for (const mark of marks) {
      const stretch = stretchOf(trace, mark);
      if (kind[mark] === Mark.Paint) surface.disc(...stretch.to, trace.board!.size / 4, DARK_INK);
      else if (hasLength(stretch)) {
        outline(surface, [stretch.from, stretch.to]);
        surface.stroke(DARK_INK, 1.5 * pixel);
      }
    }
  };
}

/** A square, since answers and faults are shown with rings. */
export function cursorLayer(cell: Cell | undefined, board: Board | undefined): Layer {
  return ({ p, pixel }) => {
    if (!cell || !board) return;
    const [x, y] = centreOf(board, cell);
    const side = Math.max(board.size, 10 * pixel);
    strokeWithWhiteEdge(p, CURSOR_COLOR, 2.5 * pixel, () =>
      p.square(x - side / 2, y - side / 2, side),
    );
  };
}

/** Draws twice, first wider and in white, so that the shapes show on any ink. */
function strokeWithWhiteEdge(p: P5, color: string, width: number, draw: () => void): void {
  p.noFill();
  p.stroke("#ffffff");
  p.strokeWeight(2 * width);
  draw();
  p.stroke(color);
  p.strokeWeight(width);
  draw();
}

/** A finished picture, with the places where a check found fault. */
export function faultScene(trace: Trace, spots: Spots = {}): Scene {
  const layers = [markersLayer(trace), spotsLayer(spots, trace.board)];
  return { scenery: trace, trace, ink: trace.marks.kind.length, layers };
}
