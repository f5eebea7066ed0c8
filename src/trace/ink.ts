import { cssColor } from "../turtle/colors.ts";
import type { Point } from "../turtle/paper.ts";
import { countWhile } from "./bisect.ts";
import { Mark, type Drawing, type Trace } from "./trace.ts";

export interface Segment {
  from: Point;
  to: Point;
  /** As the sketch named it, in lower case. */
  color: string;
  width: number;
  decorative: boolean;
  /** The mark that drew it. Later marks lie on top. */
  mark: number;
}

const INKED: number[] = [Mark.Line, Mark.Dot, Mark.Fill, Mark.Text, Mark.Stamp];
/** By kind of mark. */
export const LEAVES_INK = Object.values(Mark).map((kind) => INKED.includes(kind));
const ERASING: number[] = [Mark.Clear, Mark.Remove, Mark.Erase];
const ERASERS = Object.values(Mark).map((kind) => ERASING.includes(kind));

/** Tells which marks are still on the paper once `count` marks have been made. */
export function visibleAt({ marks, pens }: Drawing, count: number): (mark: number) => boolean {
  const lastClears = new Map<number, number>();
  const removed = new Set<number>();
  for (let i = 0; i < count; i++) {
    if (marks.kind[i] === Mark.Clear) lastClears.set(pens[marks.pen[i]].turtle, i);
    else if (marks.kind[i] === Mark.Remove) removed.add(marks.amount[i]);
  }
  if (lastClears.size + removed.size === 0) return () => true;
  return (i) => i > (lastClears.get(pens[marks.pen[i]].turtle) ?? -1) && !removed.has(i);
}

/** The marks of one kind in the finished picture, or in that of the first `count` marks. */
export function finalMarks(drawing: Drawing, kind: number, count?: number): number[] {
  const kinds = drawing.marks.kind.subarray(0, count);
  const isVisible = visibleAt(drawing, kinds.length);
  const found: number[] = [];
  for (let i = 0; i < kinds.length; i++) if (kinds[i] === kind && isVisible(i)) found.push(i);
  return found;
}

/** Every pen-down move in that picture, those of no length too. */
export function segmentsOf(drawing: Drawing, count?: number): Segment[] {
  const { marks, pens } = drawing;
  return finalMarks(drawing, Mark.Line, count).map((mark) => {
    const { color, width, decorative } = pens[marks.pen[mark]];
    const from: Point = [marks.fromX[mark], marks.fromY[mark]];
    return { from, to: [marks.x[mark], marks.y[mark]], color, width, decorative, mark };
  });
}

export function backgroundAt({ marks, backgrounds }: Drawing, count: number): string {
  const last =
    backgrounds.length && count ? marks.kind.lastIndexOf(Mark.Background, count - 1) : -1;
  return last < 0 ? "white" : backgrounds[marks.amount[last]];
}

/** How many marks were made before a step began. */
export function marksBefore({ marks }: Drawing, step: number): number {
  return countWhile(marks.step.length, (mark) => marks.step[mark] < step);
}

/**
 * Whether the finished picture can be shown faintly ahead of the turtle. Where ink is cleared or
 * rubbed out, the two together would show things twice, such as the discs of Hanoi.
 */
export function canPreview(trace: Trace): boolean {
  const { marks, pens, board } = trace;
  const { kind, pen } = marks;
  const background = cssColor(backgroundAt(trace, kind.length));
  // On a board, the background's colour carves passages.
  const rubsOut = pens.map(({ color }) => !board && cssColor(color) === background);
  let hasInk = false;
  for (let i = 0; i < kind.length; i++) {
    const isInk = LEAVES_INK[kind[i]] || kind[i] === Mark.Paint;
    if (hasInk && (ERASERS[kind[i]] || (isInk && rubsOut[pen[i]]))) return false;
    hasInk ||= isInk;
  }
  return hasInk;
}
