import { centreOf, type Board } from "../maze/board.ts";
import { isInside, type Cell } from "../maze/grid.ts";
import type { Point } from "../turtle/paper.ts";
import type { Frame } from "./calls.ts";
import { depthIndexOf } from "./depth.ts";
import { marksBefore } from "./ink.ts";
import type { Position } from "./position.ts";
import type { Trace } from "./trace.ts";
import { poseAt } from "./turtles.ts";

/** Part two's generators go two squares at a time. */
const LONGEST_STEP = 2;
/** A function and the callback of its `forEach`, twice over for a maze with loops. */
const CALLS_PER_CELL = 4;
const MOST_CALLS_WITHOUT_BOARD = 10_000;
/** How many of the outermost calls are compared with the turtle. */
const SAMPLE = 8;

/**
 * The open recursive calls as a line on the picture, from the first to the turtle. A call lies at
 * the cell that its arguments name or, failing that, where the turtle stood when it began.
 */
export function threadAt(trace: Trace, frames: Frame[], position: Position): Point[] {
  const { recursive } = depthIndexOf(trace);
  // Only a runaway has more, and then its latest calls show where it is trapped.
  const mostCalls = trace.board
    ? trace.board.rows * trace.board.cols * CALLS_PER_CELL
    : MOST_CALLS_WITHOUT_BOARD;
  const starts = frames
    .map(({ start }) => start)
    .filter((start) => recursive.has(trace.steps[start]))
    .slice(-mostCalls);
  if (starts.length === 0) return [];

  const turtle = turtleAt(trace, position.ink);
  const named = trace.board && findNamedCells(trace, trace.board, starts);
  if (!named) return [...standingPoints(trace, starts, position, turtle), turtle];

  const hasWalked = !trace.hasSquares && position.ink > marksBefore(trace, starts[0]);
  const [last, previous] = [named[named.length - 1], named.at(-2)];
  if (!hasWalked || distance(turtle, last) > trace.board!.size * 1.01) return named;
  const isOnTheWay =
    previous &&
    distance(previous, turtle) + distance(turtle, last) < distance(previous, last) + 1e-3;
  return [...(isOnTheWay ? named.slice(0, -1) : named), turtle];
}

function turtleAt(trace: Trace, ink: number): Point {
  const { x, y } = poseAt(trace, ink);
  return [x, y];
}

function turtleBefore(trace: Trace, step: number): Point {
  return turtleAt(trace, marksBefore(trace, step));
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function findCellOf({ callCells }: Trace, start: number): Cell | undefined {
  let [low, high] = [0, callCells.length / 3];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (callCells[middle * 3] < start) low = middle + 1;
    else high = middle;
  }
  return callCells[low * 3] === start
    ? [callCells[low * 3 + 1], callCells[low * 3 + 2]]
    : undefined;
}

/** The centres of the cells that the calls name, if those really form a walk on the board. */
function findNamedCells(trace: Trace, board: Board, starts: number[]): Point[] | undefined {
  const cells: Cell[] = [];
  for (const start of starts) {
    const cell = findCellOf(trace, start);
    if (!cell) continue;
    const last = cells.at(-1);
    const gap = last ? Math.abs(cell[0] - last[0]) + Math.abs(cell[1] - last[1]) : 1;
    if (gap > LONGEST_STEP) return undefined;
    if (gap > 0) cells.push(cell);
  }

  // Arguments may be (x, y) and not (row, column), or not be a cell at all: the turtle can tell.
  const stood = starts.slice(1, SAMPLE).map((start) => turtleBefore(trace, start));
  const hasWalked = stood.some((point) => distance(point, stood[0]) > 0);
  for (const reading of [cells, cells.map(([x, y]): Cell => [y, x])]) {
    // A search may call itself on a cell just outside, only to return at once.
    const inside = reading.filter((cell) => isInside(board, cell));
    if (inside.length === 0 || inside.length < reading.length - 1) continue;
    const points = inside.map((cell) => centreOf(board, cell));
    const first = points.slice(0, SAMPLE);
    const isNamed = (point: Point): boolean =>
      first.some((each) => distance(each, point) < board.size / 2);
    if (!hasWalked || stood.filter(isNamed).length >= stood.length - 1) return points;
  }
  return undefined;
}

function standingPoints(
  trace: Trace,
  starts: number[],
  { step }: Position,
  turtle: Point,
): Point[] {
  const points = starts.map((start) => turtleBefore(trace, start));
  if (trace.board && points[0][0] === 0 && points[0][1] === 0 && points.length > 1) points.shift();

  // The innermost call may have walked on before it made calls that have since returned.
  const { recursive } = depthIndexOf(trace);
  let child = starts[starts.length - 1] + 1;
  while (child < step && !recursive.has(trace.steps[child])) child++;
  const fork = turtleBefore(trace, child);
  const isPastFork =
    child < step && distance(fork, turtle) < distance(points[points.length - 1], turtle);
  const isWalkingBack =
    distance(points[points.length - 1], turtle) < distance(points[points.length - 1], fork);
  return isPastFork && !isWalkingBack ? [...points, fork] : points;
}
