import type { Board } from "../maze/board.ts";
import type { Point } from "../turtle/paper.ts";

export interface Stretch {
  from: Point;
  to: Point;
}

export interface Difference {
  onlyFirst: Stretch[];
  onlySecond: Stretch[];
  shared: Stretch[];
}

/** In world units: forgives coordinates rounded to whole numbers. */
export const TOLERANCE = 0.75;
/** Lines whose angles and offsets differ by less than this are on one straight line. */
const EPSILON = 1e-6;
/** In tolerances: a line that stays near another for less than this only crosses it. */
const LONGEST_CROSSING = 4;

/** A part of a stretch, as distances from its start. */
type Interval = [from: number, to: number];

/** A segment as an interval along a line, which lies at `offset` from the origin. */
interface Piece {
  stretch: Stretch;
  side: 0 | 1;
  angle: number;
  offset: number;
}

/** A fine board needs less tolerance, or a passage could be missing unnoticed. */
export function toleranceFor(board: Board | undefined): number {
  return Math.min(TOLERANCE, (board?.size ?? Infinity) / 4);
}

/**
 * Compares where two drawings have ink, whatever the order, direction and length of strokes.
 * Ink is shared if the other drawing has some within `tolerance` of it.
 */
export function differenceOf(
  first: Stretch[],
  second: Stretch[],
  tolerance = TOLERANCE,
): Difference {
  // Most ink is exactly on the other drawing's or nowhere near it, and the exact test is fast.
  const exact = exactDifferenceOf([first, second]);
  const ours = splitByCover(exact.onlyFirst, exact.shared.concat(exact.onlySecond), tolerance);
  const theirs = splitByCover(exact.onlySecond, exact.shared.concat(exact.onlyFirst), tolerance);
  return {
    onlyFirst: ours.bare,
    onlySecond: theirs.bare,
    shared: exact.shared.concat(ours.covered),
  };
}

/** Also merges the strokes that continue or repeat each other. */
function exactDifferenceOf(drawings: Stretch[][]): Difference {
  const pieces = drawings.flatMap((stretches, side) =>
    stretches.filter(hasLength).map((stretch) => toPiece(stretch, side as 0 | 1)),
  );
  const difference: Difference = { onlyFirst: [], onlySecond: [], shared: [] };
  for (const parallel of cluster(pieces, "angle")) {
    const { angle } = parallel[parallel.length >> 1];
    for (const piece of parallel) piece.offset = across(angle, middleOf(piece.stretch));
    for (const line of cluster(parallel, "offset")) sweep(line, angle, difference);
  }
  return difference;
}

export function lengthOf({ from, to }: Stretch): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function hasLength(stretch: Stretch): boolean {
  return lengthOf(stretch) > EPSILON;
}

function middleOf({ from, to }: Stretch): Point {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}

function across(angle: number, [x, y]: Point): number {
  return y * Math.cos(angle) - x * Math.sin(angle);
}

function toPiece(stretch: Stretch, side: 0 | 1): Piece {
  const { from, to } = stretch;
  // Directions wrap round at an angle that no likely drawing uses.
  const seam = 0.3711;
  const angle =
    ((Math.atan2(to[1] - from[1], to[0] - from[0]) + 2 * Math.PI - seam) % Math.PI) + seam;
  return { stretch, side, angle, offset: 0 };
}

/** Groups pieces whose `key` is the same. */
function cluster(pieces: Piece[], key: "angle" | "offset"): Piece[][] {
  const groups: Piece[][] = [];
  for (const piece of pieces.sort((a, b) => a[key] - b[key])) {
    const group = groups.at(-1);
    if (group && piece[key] - group[0][key] <= EPSILON) group.push(piece);
    else groups.push([piece]);
  }
  return groups;
}

function sweep(line: Piece[], angle: number, difference: Difference): void {
  const [cos, sin, { offset }] = [Math.cos(angle), Math.sin(angle), line[0]];
  const pointAt = (at: number): Point => [at * cos - offset * sin, at * sin + offset * cos];
  const ends = line.flatMap(({ stretch: { from, to }, side }) => {
    const [a, b] = [from, to].map(([x, y]) => x * cos + y * sin);
    return [
      { at: Math.min(a, b), side, change: 1 },
      { at: Math.max(a, b), side, change: -1 },
    ];
  });
  ends.sort((a, b) => a.at - b.at);

  const layers = [0, 0];
  const runs: { kind: keyof Difference; from: number; to: number }[] = [];
  ends.slice(0, -1).forEach(({ at, side, change }, i) => {
    layers[side] += change;
    const to = ends[i + 1].at;
    if (to - at < EPSILON || layers[0] + layers[1] === 0) return;
    const kind = layers[0] && layers[1] ? "shared" : layers[0] ? "onlyFirst" : "onlySecond";
    const last = runs.at(-1);
    if (last?.kind === kind && at - last.to < 2 * EPSILON) last.to = to;
    else runs.push({ kind, from: at, to });
  });

  for (const { kind, from, to } of runs)
    difference[kind].push({ from: pointAt(from), to: pointAt(to) });
}

/** Cuts lines into the parts that are within `tolerance` of `cover`, and the rest. */
function splitByCover(
  lines: Stretch[],
  cover: Stretch[],
  tolerance: number,
): { covered: Stretch[]; bare: Stretch[] } {
  const nearby = new Map<Stretch, Interval[]>();
  forEachWithNearby(lines, cover, tolerance, (line, others) => {
    const intervals = others.flatMap((other) => intervalsNear(line, other, tolerance));
    nearby.set(line, mergeIntervals(intervals));
  });

  const covered: Stretch[] = [];
  const bare: Stretch[] = [];
  for (const line of lines) {
    const length = lengthOf(line);
    const shortest = Math.min(LONGEST_CROSSING * tolerance, length - EPSILON);
    let done = 0;
    for (const [from, to] of nearby.get(line) ?? []) {
      if (to - from < shortest) continue;
      bare.push(partOf(line, [done, from]));
      covered.push(partOf(line, [from, to]));
      done = to;
    }
    bare.push(done === 0 ? line : partOf(line, [done, length]));
  }
  return { covered, bare: bare.filter(hasLength) };
}

/** Visits each line that others may come near. Halving the lines spares trying every pair. */
function forEachWithNearby(
  lines: Stretch[],
  others: Stretch[],
  reach: number,
  visit: (line: Stretch, others: Stretch[]) => void,
  axis = 0,
): void {
  let [low, high] = [Infinity, -Infinity];
  for (const { from, to } of lines) {
    low = Math.min(low, from[axis] - reach, to[axis] - reach);
    high = Math.max(high, from[axis] + reach, to[axis] + reach);
  }
  const near = others.filter(
    ({ from, to }) =>
      Math.max(from[axis], to[axis]) >= low && Math.min(from[axis], to[axis]) <= high,
  );
  if (near.length === 0) return;
  if (lines.length === 1) return visit(lines[0], near);

  const next = 1 - axis;
  const sorted = lines.toSorted((a, b) => a.from[next] - b.from[next]);
  const half = sorted.length >> 1;
  forEachWithNearby(sorted.slice(0, half), near, reach, visit, next);
  forEachWithNearby(sorted.slice(half), near, reach, visit, next);
}

/** Where a line is within reach of another: beside it, or in the disc round one of its ends. */
function intervalsNear(line: Stretch, other: Stretch, reach: number): Interval[] {
  const length = lengthOf(line);
  const [start, end] = [relativeTo(other, line.from), relativeTo(other, line.to)];
  const whereWithin = (axis: number, low: number, high: number): Interval => {
    // For a parallel line this divides by zero, and the infinities mean everywhere or nowhere.
    const slope = (end[axis] - start[axis]) / length;
    const [a, b] = [(low - start[axis]) / slope, (high - start[axis]) / slope];
    return [Math.min(a, b), Math.max(a, b)];
  };
  const [along, beside] = [whereWithin(0, 0, lengthOf(other)), whereWithin(1, -reach, reach)];
  const intervals: Interval[] = [[Math.max(along[0], beside[0]), Math.min(along[1], beside[1])]];

  for (const point of [other.from, other.to]) {
    const [at, distance] = relativeTo(line, point);
    if (Math.abs(distance) > reach) continue;
    const halfChord = Math.sqrt(reach ** 2 - distance ** 2);
    intervals.push([at - halfChord, at + halfChord]);
  }
  return intervals
    .map(([from, to]): Interval => [Math.max(0, from), Math.min(length, to)])
    .filter(([from, to]) => from < to);
}

/** How far a point is along a stretch, and how far to its left. */
function relativeTo(stretch: Stretch, [x, y]: Point): Point {
  const { from, to } = stretch;
  const length = lengthOf(stretch);
  const [cos, sin] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [dx, dy] = [x - from[0], y - from[1]];
  return [dx * cos + dy * sin, dy * cos - dx * sin];
}

function mergeIntervals(intervals: Interval[]): Interval[] {
  const merged: Interval[] = [];
  for (const [from, to] of intervals.sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from <= last[1] + EPSILON) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

function partOf(stretch: Stretch, interval: Interval): Stretch {
  const { from, to } = stretch;
  const [start, end] = interval.map((at): Point => {
    const share = at / lengthOf(stretch);
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  });
  return { from: start, to: end };
}
