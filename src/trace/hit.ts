import { findCell } from "../maze/board.ts";
import { indexOf } from "../maze/maze.ts";
import type { Point } from "../turtle/paper.ts";
import { visibleAt } from "./ink.ts";
import { isWalk, type Position } from "./position.ts";
import { marksOnSquare } from "./squares.ts";
import { Mark, type Drawing, type Trace } from "./trace.ts";

/** In world units: the size of a stamp or of the start of a label. */
const FIGURE_RADIUS = 12;

/** The mark that a click leads to: the one that shows, then each other time that it was drawn. */
export function findClickedMark(
  trace: Trace,
  { step, ink }: Position,
  point: Point,
  slack: number,
): number | undefined {
  const { kind } = trace.marks;
  const drawn = marksAt(trace, Math.floor(ink), point, slack);
  const all = marksAt(trace, kind.length, point, slack);
  if (drawn.length === 0) return all[0];
  if (step < trace.steps.length && drawn.includes(ink - 1)) {
    const round = all.includes(ink - 1) ? all : drawn;
    return round[(round.indexOf(ink - 1) + 1) % round.length];
  }
  // A stroke that is drawn again looks the same, but paint hides the paint before it.
  return drawn.findLast((i) => kind[i] === Mark.Paint || kind[i] === Mark.Erase) ?? drawn[0];
}

/**
 * The marks that drew the ink at a point, earliest first: the topmost stroke there, and any that
 * drew the same stroke with the same pen. `slack` is how far the point may miss.
 */
export function marksAt(drawing: Trace, count: number, point: Point, slack: number): number[] {
  const { marks, pens } = drawing;
  const isVisible = visibleAt(drawing, count);
  const hits: { mark: number; distance: number }[] = [];
  for (let mark = 0; mark < count; mark++) {
    const kind = marks.kind[mark];
    const isRound = kind === Mark.Dot || (kind === Mark.Line && isWalk(drawing, mark));
    if (!isRound && kind !== Mark.Stamp && kind !== Mark.Text) continue;
    const distance = distanceTo(drawing, mark, point);
    const radius = isRound ? pens[marks.pen[mark]].width / 2 : FIGURE_RADIUS;
    if (distance <= radius + slack && isVisible(mark)) hits.push({ mark, distance });
  }
  if (hits.length === 0) {
    const fill = findFill(drawing, count, point, isVisible);
    const cell = drawing.board && findCell(drawing.board, ...point);
    return fill.length === 0 && cell
      ? marksOnSquare(drawing, count, indexOf(drawing.board!, cell))
      : fill;
  }

  const topPen = marks.pen[hits[hits.length - 1].mark];
  const onTop = hits.filter(({ mark }) => marks.pen[mark] === topPen);
  const nearest = onTop.reduce((least, { distance }) => Math.min(least, distance), Infinity);
  return onTop.filter(({ distance }) => distance < nearest + 1e-6).map(({ mark }) => mark);
}

function distanceTo({ marks }: Drawing, i: number, [x, y]: Point): number {
  const [dx, dy] = [marks.x[i] - marks.fromX[i], marks.y[i] - marks.fromY[i]];
  const [px, py] = [x - marks.fromX[i], y - marks.fromY[i]];
  const along = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
  return Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2);
}

function findFill(
  { marks, fills }: Drawing,
  count: number,
  point: Point,
  isVisible: (mark: number) => boolean,
): number[] {
  for (let i = count - 1; i >= 0 && fills.length > 0; i--) {
    if (
      marks.kind[i] === Mark.Fill &&
      isVisible(i) &&
      encloses(fills[marks.amount[i]].points, point)
    )
      return [i];
  }
  return [];
}

function encloses(polygon: Point[], [x, y]: Point): boolean {
  const crossings = polygon.filter(([ax, ay], i) => {
    const [bx, by] = polygon[(i + 1) % polygon.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}
