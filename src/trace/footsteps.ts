import type { Point } from "../turtle/paper.ts";
import { depthIndexOf } from "./depth.ts";
import { marksBefore } from "./ink.ts";
import { isWalk, type Position } from "./position.ts";
import { Mark, type Trace } from "./trace.ts";
import { poseAt } from "./turtles.ts";

/** How many turns and changes of pen may come before a walk. */
const LOOK_AHEAD = 8;

/** The thread for calls whose arguments name no cell: each lies where it set the turtle to work. */
export function footstepsOf(trace: Trace, starts: number[], { step, ink }: Position): Point[] {
  const turtle = turtleAt(trace, ink);
  const points: Point[] = [];
  let innermost = starts[0];
  starts.forEach((start, i) => {
    const first = marksBefore(trace, start);
    const jump = findComingJump(trace, first);
    // A call that begins with a jump is nowhere until it has landed.
    const hasLanded = jump + 1 <= ink && trace.marks.step[jump] < (starts[i + 1] ?? Infinity);
    if (jump >= 0 && !hasLanded) return;
    points.push(turtleAt(trace, jump >= 0 ? jump + 1 : first));
    innermost = start;
  });
  if (points.length === 0) return [];
  if (trace.board && points.length > 1 && distance(points[0], [0, 0]) === 0) points.shift();

  // The innermost call may have walked on before it made calls that have since returned.
  const { recursive } = depthIndexOf(trace);
  let child = innermost + 1;
  while (child <= step && !recursive.has(trace.steps[child])) child++;
  if (child > step) return [...points, turtle];

  const [last, fork] = [points[points.length - 1], turtleAt(trace, marksBefore(trace, child))];
  // A turtle that is about to jump has only been left lying by those calls.
  if (findComingJump(trace, Math.floor(ink)) >= 0) return [...points, fork];
  const isPastFork = distance(fork, turtle) < distance(last, turtle);
  const isWalkingBack = distance(last, turtle) < distance(last, fork);
  if (isPastFork && !isWalkingBack) points.push(fork);
  // A turtle that has finished for good is left behind too.
  return ink < trace.marks.kind.length ? [...points, turtle] : points;
}

/** The next walk from a mark on, if the pen is up for it; else -1. */
function findComingJump(trace: Trace, first: number): number {
  const { kind } = trace.marks;
  for (let i = first; i < Math.min(kind.length, first + LOOK_AHEAD); i++) {
    if (kind[i] === Mark.Jump) return i;
    if (isWalk(trace, i)) break;
  }
  return -1;
}

export function turtleAt(trace: Trace, ink: number): Point {
  const { x, y } = poseAt(trace, ink);
  return [x, y];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
