import type { Artist } from "./artist.ts";

/** How many sides CPython gives an arc of this part of a whole circle. */
export function countSides(radius: number, fraction: number): number {
  return 1 + Math.floor(Math.min(11 + Math.abs(radius) / 6, 59) * Math.abs(fraction));
}

/** Walks an arc as equal chords. The centre is to the left, or to the right if `radius` < 0. */
export function walkArc(artist: Artist, radius: number, degrees: number, sides: number): void {
  const start = artist.pose.heading;
  const sweep = radius < 0 ? -degrees : degrees;
  const bend = sweep / sides;
  const chord = 2 * radius * Math.sin((bend * Math.PI) / 360);
  for (let side = 0; side < sides; side++) {
    // The corners leave no marks of their own, so that playback glides round them.
    artist.navigator.face(start + (side + 0.5) * bend);
    artist.advance(chord);
  }
  artist.face(start + sweep);
}
