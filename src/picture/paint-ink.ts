import { LEAVES_INK } from "../trace/ink.ts";
import { Mark, type Drawing } from "../trace/trace.ts";
import { cssColor } from "../turtle/colors.ts";
import { polygonsOf, type Polygon } from "./shapes.ts";
import { outline, type Surface } from "./surface.ts";

/** Batching saves a call for each line, but a long path that crosses itself is slow to stroke. */
const LINES_PER_PATH = 64;
/** In units, for each point of a font's size. */
const DESCENT = 0.3;
export const LINE_HEIGHT = 1.55;

/** Paints the marks from `first` up to, but not including, `end`. */
export function paintInk(
  surface: Surface,
  drawing: Drawing,
  first: number,
  end: number,
  isVisible: (mark: number) => boolean,
): void {
  const { marks, pens } = drawing;
  let pen = pens[0];
  let lines = 0;
  let [penX, penY] = [NaN, NaN];

  function flush(): void {
    if (lines > 0) surface.stroke(cssColor(pen.color), pen.width);
    lines = 0;
    penX = NaN;
  }

  for (let i = first; i < end; i++) {
    const kind = marks.kind[i];
    if (!LEAVES_INK[kind] || !isVisible(i)) continue;
    if (kind !== Mark.Line || pens[marks.pen[i]] !== pen || lines === LINES_PER_PATH) flush();
    pen = pens[marks.pen[i]];
    if (kind !== Mark.Line) {
      paintFigure(surface, drawing, i, isVisible);
      continue;
    }
    if (marks.fromX[i] !== penX || marks.fromY[i] !== penY)
      surface.moveTo(marks.fromX[i], marks.fromY[i]);
    surface.lineTo((penX = marks.x[i]), (penY = marks.y[i]));
    lines++;
  }
  flush();
}

/** A stamp, or a turtle that looks like one. */
export function paintPolygons(surface: Surface, polygons: Polygon[], outlineWidth = 1): void {
  for (const { points, fill, outline: color } of polygons) {
    outline(surface, points);
    surface.fill(cssColor(fill));
    outline(surface, [...points, points[0]]);
    surface.stroke(cssColor(color), outlineWidth);
  }
}

function paintFigure(
  surface: Surface,
  drawing: Drawing,
  i: number,
  isVisible: (mark: number) => boolean,
): void {
  const { marks, pens, fills, labels } = drawing;
  const pen = pens[marks.pen[i]];
  const [x, y] = [marks.x[i], marks.y[i]];
  switch (marks.kind[i]) {
    case Mark.Dot:
      return surface.disc(x, y, pen.width, cssColor(pen.color));
    case Mark.Text: {
      // Python puts the bottom of the last line at the turtle, descenders included.
      const label = labels[marks.amount[i]];
      for (const [linesBelow, text] of label.text.split("\n").reverse().entries()) {
        const baseline = y + label.size * (DESCENT + linesBelow * LINE_HEIGHT);
        if (text) surface.text(x, baseline, { ...label, text }, cssColor(pen.color));
      }
      return;
    }
    case Mark.Stamp:
      return paintPolygons(
        surface,
        polygonsOf(pen, { x, y, heading: marks.heading[i] }),
        pen.outline,
      );
    case Mark.Fill: {
      const { points, firstMark } = fills[marks.amount[i]];
      outline(surface, points);
      surface.fill(cssColor(pen.fill));
      // The outline was drawn first, but belongs on top.
      paintInk(surface, drawing, firstMark, i, (j) => marks.kind[j] !== Mark.Fill && isVisible(j));
    }
  }
}
