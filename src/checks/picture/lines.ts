import { addTo } from "../../compile/groups.ts";
import { differenceOf, lengthOf, TOLERANCE, type Stretch } from "../../trace/difference.ts";
import type { Segment } from "../../trace/ink.ts";
import { cssColor } from "../../turtle/colors.ts";
import type { Point } from "../../turtle/paper.ts";

/** No side of a `circle` that fits in the world is longer. */
const LONGEST_CHORD = 50;
const TILE_SIZE = 10;
const SHARES = [0, 0.25, 0.5, 0.75, 1];

/** The parts of `lines` where `cover` has no ink. */
export function uncovered(lines: Stretch[], cover: Stretch[]): Stretch[] {
  const { onlyFirst } = differenceOf(lines, cover);
  if (onlyFirst.length === 0) return onlyFirst;
  // One circle begun at two places is two polygons, which are close but never parallel.
  const tiles = tilesOf(cover.filter(isChord));
  const isInked = (point: Point): boolean =>
    tiles.get(`${point.map(tileAt)}`)?.some((chord) => isNear(point, chord)) ?? false;
  return onlyFirst.filter(
    (stretch) => !isChord(stretch) || !SHARES.every((share) => isInked(along(stretch, share))),
  );
}

function isChord(stretch: Stretch): boolean {
  return lengthOf(stretch) <= LONGEST_CHORD;
}

function tileAt(coordinate: number): number {
  return Math.floor(coordinate / TILE_SIZE);
}

/** The chords that may come near each tile of the world. */
function tilesOf(chords: Stretch[]): Map<string, Stretch[]> {
  const tiles = new Map<string, Stretch[]>();
  for (const chord of chords) {
    const [xs, ys] = [0, 1].map((axis) => {
      const ends = [chord.from[axis], chord.to[axis]];
      const first = tileAt(Math.min(...ends) - TOLERANCE);
      return Array.from(
        { length: tileAt(Math.max(...ends) + TOLERANCE) - first + 1 },
        (_, i) => first + i,
      );
    });
    for (const x of xs) for (const y of ys) addTo(tiles, `${[x, y]}`, chord);
  }
  return tiles;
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
  for (const segment of segments) addTo(groups, cssColor(segment.color), segment);
  return groups;
}

function along({ from, to }: Stretch, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function isNear([x, y]: Point, stretch: Stretch): boolean {
  const { from, to } = stretch;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy);
  const nearest = along(stretch, Math.min(1, Math.max(0, share)));
  return Math.hypot(x - nearest[0], y - nearest[1]) <= TOLERANCE;
}
