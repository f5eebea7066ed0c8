import { depthAt, depthIndexOf } from "./depth.ts";
import { LEAVES_INK, marksBefore } from "./ink.ts";
import { isSquareMove } from "./squares.ts";
import { Mark, RETURN, type Drawing, type Trace } from "./trace.ts";

/** A moment in a run. */
export interface Position {
  /** The step that is about to run or running; the number of steps once the run is over. */
  step: number;
  /** How many marks have been made. A fraction is a mark that is under way. */
  ink: number;
}

export type Direction = 1 | -1;
export type Stride = "line" | "move" | "over" | "out";

export const START: Position = { step: 0, ink: 0 };

export function atStep(trace: Trace, wanted: number): Position {
  const step = Math.max(0, Math.min(wanted, trace.steps.length));
  return {
    step,
    ink: step === trace.steps.length ? trace.marks.kind.length : marksBefore(trace, step),
  };
}

export function atEnd(trace: Trace): Position {
  return atStep(trace, Infinity);
}

export function afterMark({ marks }: Drawing, mark: number): Position {
  return { step: marks.step[mark], ink: mark + 1 };
}

export function isBefore(a: Position, b: Position): boolean {
  return a.step < b.step || (a.step === b.step && a.ink < b.ink);
}

export function isWalk({ marks }: Drawing, i: number): boolean {
  return marks.x[i] !== marks.fromX[i] || marks.y[i] !== marks.fromY[i];
}

/** Where one press of a step button leads. */
export function stride(trace: Trace, from: Position, by: Stride, direction: Direction): Position {
  if (by === "move") return nextMove(trace, from, direction);
  if (by === "line") return atStep(trace, from.step + direction);
  return atStep(trace, nextStepWithin(trace, from.step, by === "out" ? -1 : 0, direction));
}

function nextMove(trace: Trace, { ink }: Position, direction: Direction): Position {
  const { kind } = trace.marks;
  const first = direction > 0 ? Math.floor(ink) : Math.ceil(ink) - 2;
  for (let i = first; i >= 0 && i < kind.length; i += direction) {
    if (isWalk(trace, i) || isSquareMove(kind[i]) || (kind[i] !== Mark.Line && LEAVES_INK[kind[i]]))
      return afterMark(trace, i);
  }
  return direction > 0 ? atEnd(trace) : START;
}

/** The nearest step no deeper than the current depth plus `ceiling`, passing over whole calls. */
function nextStepWithin(trace: Trace, from: number, ceiling: number, direction: Direction): number {
  const { steps } = trace;
  const { changes } = depthIndexOf(trace);
  if (depthAt(trace, from) + ceiling < 0) return direction * Infinity;
  let depth = 0;
  for (let i = from + direction; i >= 0 && i < steps.length; i += direction) {
    depth += direction > 0 ? changes[steps[i]] : -(changes[steps[i + 1]] ?? 0);
    if (depth > ceiling) continue;
    // Forwards, the return of the current call is worth a stop. Other returns are not.
    if (steps[i] !== RETURN || (direction > 0 && depth < 0)) return i;
    ceiling = depth;
  }
  return direction * Infinity;
}

/** The first step on one of the lines, from `first` to `last`, in either order. */
export function findStepOn(
  trace: Trace,
  lines: Set<number>,
  first: number,
  last: number,
): number | undefined {
  if (lines.size === 0) return undefined;
  const isWanted = new Uint8Array(RETURN + 1);
  trace.sites.forEach(({ line }, site) => (isWanted[site] = Number(lines.has(line))));
  const direction = first <= last ? 1 : -1;
  for (let i = first; i !== last + direction; i += direction)
    if (isWanted[trace.steps[i]]) return i;
  return undefined;
}
