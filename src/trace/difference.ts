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
/** In radians, about a degree. */
const ANGLE_TOLERANCE = 0.02;

/** A segment as an interval along a line, which lies at `offset` from the origin. */
interface Piece {
  stretch: Stretch;
  side: 0 | 1;
  angle: number;
  offset: number;
}

/** Compares where two drawings have ink, whatever the order, direction and length of strokes. */
export function differenceOf(
  first: Stretch[],
  second: Stretch[],
  tolerance = TOLERANCE,
): Difference {
  const pieces = [first, second].flatMap((stretches, side) =>
    stretches.filter(hasLength).map((stretch) => toPiece(stretch, side as 0 | 1)),
  );
  const difference: Difference = { onlyFirst: [], onlySecond: [], shared: [] };
  for (const parallel of cluster(pieces, "angle", ANGLE_TOLERANCE)) {
    const { angle } = parallel[parallel.length >> 1];
    for (const piece of parallel) piece.offset = across(angle, middleOf(piece.stretch));
    for (const line of cluster(parallel, "offset", tolerance))
      sweep(line, angle, tolerance, difference);
  }
  return difference;
}

export function lengthOf({ from, to }: Stretch): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

export function hasLength(stretch: Stretch): boolean {
  return lengthOf(stretch) > 1e-6;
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

/** Groups pieces whose `key` is within reach of the group's first. */
function cluster(pieces: Piece[], key: "angle" | "offset", reach: number): Piece[][] {
  const groups: Piece[][] = [];
  for (const piece of pieces.sort((a, b) => a[key] - b[key])) {
    const group = groups.at(-1);
    if (group && piece[key] - group[0][key] <= reach) group.push(piece);
    else groups.push([piece]);
  }
  return groups;
}

function sweep(line: Piece[], angle: number, tolerance: number, difference: Difference): void {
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
    if (to - at < 1e-9 || layers[0] + layers[1] === 0) return;
    const kind = layers[0] && layers[1] ? "shared" : layers[0] ? "onlyFirst" : "onlySecond";
    const last = runs.at(-1);
    if (last?.kind === kind && at - last.to < 1e-6) last.to = to;
    else runs.push({ kind, from: at, to });
  });

  runs.forEach(({ kind, from, to }, i) => {
    const isOverhang =
      to - from <= tolerance && [runs[i - 1], runs[i + 1]].some((run) => run?.kind === "shared");
    if (kind === "shared" || !isOverhang)
      difference[kind].push({ from: pointAt(from), to: pointAt(to) });
  });
}
