import { centreOf, type Board } from "../maze/board.ts";
import { isInside, isSameCell, type Cell } from "../maze/grid.ts";
import type { Point } from "../turtle/paper.ts";
import { findCallPlaces, LONGEST_STEP, type CallPlaces } from "./call-places.ts";
import type { Frame } from "./calls.ts";
import { depthIndexOf } from "./depth.ts";
import { distance, footstepsOf, turtleAt } from "./footsteps.ts";
import type { Position } from "./position.ts";
import type { Trace } from "./trace.ts";

/** A function and the callback of its `forEach`, twice over for a maze with loops. */
const CALLS_PER_CELL = 4;
const MOST_CALLS_WITHOUT_BOARD = 10_000;
/** In world units. */
const TOLERANCE = 1e-3;

/**
 * The open recursive calls as a line on the picture, from the first to the turtle. A call lies at
 * the cell that its arguments name or, failing that, where the turtle stood when it began.
 */
export function threadAt(trace: Trace, frames: Frame[], position: Position): Point[] {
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
