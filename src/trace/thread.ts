import { centreOf, type Board } from "../maze/board.ts";
import { isInside, isSameCell, type Cell } from "../maze/grid.ts";
import { distance, type Point } from "../turtle/paper.ts";
import { findCallPlaces, LONGEST_STEP, type CallPlaces } from "./call-places.ts";
import type { StackFrame } from "./calls.ts";
import { depthIndexOf } from "./depth.ts";
import { marksBefore } from "./ink.ts";
import { isWalk, type Position } from "./position.ts";
import { Mark, type Trace } from "./trace.ts";
import { poseAt } from "./turtles.ts";

/** A function and the callback of its `forEach`, twice over for a maze with loops. */
const CALLS_PER_CELL = 4;
const MOST_CALLS_WITHOUT_BOARD = 10_000;
/** In world units. */
const TOLERANCE = 1e-3;

/**
 * The open recursive calls as a line on the picture, from the first to the turtle. A call lies at
 * the cell that its arguments name or, failing that, where the turtle stood when it began.
 */
export function threadAt(trace: Trace, frames: StackFrame[], position: Position): Point[] {
  const { board, steps, sites } = trace;
  const { recursive } = depthIndexOf(trace);
  const all: number[] = [];
  for (const { start } of frames) if (start >= 0 && recursive.has(steps[start])) all.push(start);
  if (all.length === 0) return [];

  // Only a runaway has more, and then its latest calls show where it is trapped.
  const most = board ? board.rows * board.cols * CALLS_PER_CELL : MOST_CALLS_WITHOUT_BOARD;
  const site = steps[all.find((start) => sites[steps[start]].call) ?? all[0]];
  const places = findCallPlaces(trace, site);
  if (!board || !places) return footstepsOf(trace, all.slice(-most), position);

  const starts = all.filter((start) => steps[start] === site);
  const points = centresOf(starts.slice(-board.rows * board.cols - 1), places, board);
  const isTurtleAlong = places.isWalked && points.length > 0;
  return isTurtleAlong ? leadTo(turtleAt(trace, position.ink), points, board) : points;
}

function centresOf(starts: number[], places: CallPlaces, board: Board): Point[] {
  const points: Point[] = [];
  let last: Cell | undefined;
  for (const start of starts) {
    const cell = places.findCell(start);
    if (!cell || !isInside(board, cell) || (last && isSameCell(cell, last))) continue;
    // An index that has gone off the side of the board lands far away.
    if (last && cell[0] !== last[0] && cell[1] !== last[1]) continue;
    points.push(centreOf(board, cell));
    last = cell;
  }
  return points;
}

/** Ends the thread at the turtle, if that is on its way to or from the last cell. */
function leadTo(turtle: Point, points: Point[], { size }: Board): Point[] {
  const [last, previous] = [points[points.length - 1], points.at(-2)];
  const isInLine = [0, 1].some((axis) => Math.abs(turtle[axis] - last[axis]) < TOLERANCE);
  const stride = previous ? distance(previous, last) : size * LONGEST_STEP;
  if (!isInLine || distance(turtle, last) > stride + TOLERANCE) return points;
  const isOnTheWay =
    previous && distance(previous, turtle) + distance(turtle, last) < stride + TOLERANCE;
  return [...(isOnTheWay ? points.slice(0, -1) : points), turtle];
}

/** How many turns and changes of pen may come before a walk. */
const LOOK_AHEAD = 8;

/** The thread for calls whose arguments name no cell: each lies where it set the turtle to work. */
function footstepsOf(trace: Trace, starts: number[], { step, ink }: Position): Point[] {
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

function turtleAt(trace: Trace, ink: number): Point {
  const { x, y } = poseAt(trace, ink);
  return [x, y];
}
