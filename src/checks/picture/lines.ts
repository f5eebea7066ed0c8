import { differenceOf, lengthOf, type Stretch } from "../../trace/difference.ts";
import type { Segment } from "../../trace/ink.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Point } from "../../turtle/paper.ts";

/** In world units: forgives coordinates rounded to whole numbers. */
export const TOLERANCE = 0.75;
/** No side of a `circle` that fits in the world is longer. */
const LONGEST_CHORD = 50;
const SHARES = [0, 0.25, 0.5, 0.75, 1];

/** The parts of `lines` where `cover` has no ink. */
export function uncovered(lines: Stretch[], cover: Stretch[]): Stretch[] {
  const { onlyFirst } = differenceOf(lines, cover);
  // One circle begun at two places is two polygons, which are close but never parallel.
  const chords = cover.filter((stretch) => lengthOf(stretch) <= LONGEST_CHORD);
  const isOnChords = (stretch: Stretch): boolean =>
    lengthOf(stretch) <= LONGEST_CHORD &&
    SHARES.every((share) => chords.some((chord) => isNear(along(stretch, share), chord)));
  return onlyFirst.filter((stretch) => !isOnChords(stretch));
}

/** Wanted ink that was drawn in another colour. Where colours overlap, any of them will do. */
export function findMiscolored(
  drawn: Segment[],
  wanted: Segment[],
): { color: string; stretches: Stretch[] } | undefined {
  const [ours, theirs] = [drawn, wanted].map(byColor);
  const agreed = [...theirs].flatMap(
    ([key, lines]) => differenceOf(lines, ours.get(key) ?? []).shared,
  );
  for (const [key, lines] of theirs) {
    const unmatched = uncovered(lines, ours.get(key) ?? []);
    const stretches = unmatched.length > 0 ? uncovered(unmatched, agreed) : [];
    if (stretches.length > 0) return { color: lines[0].color, stretches };
  }
  return undefined;
}

function byColor(segments: Segment[]): Map<string, Segment[]> {
  const groups = new Map<string, Segment[]>();
  for (const segment of segments) {
    const key = cssColor(segment.color);
    if (!groups.get(key)?.push(segment)) groups.set(key, [segment]);
  }
  return groups;
}

function along({ from, to }: Stretch, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function isNear([x, y]: Point, stretch: Stretch): boolean {
  const { from, to } = stretch;
  if (Math.abs(x - from[0]) + Math.abs(y - from[1]) > 2 * LONGEST_CHORD) return false;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy);
  const nearest = along(stretch, Math.min(1, Math.max(0, share)));
  return Math.hypot(x - nearest[0], y - nearest[1]) <= TOLERANCE;
}
