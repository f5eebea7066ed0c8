/** Few enough that a large picture uses each pen many times. */
const STEPS = 120;
/** When red, green and blue are brightest, in turns. */
const PEAKS = [0.6, 0.3, -0.05];

const COLORS = Array.from({ length: STEPS }, (_, step) => {
  const parts = PEAKS.map((peak) => 175 + 80 * Math.cos(2 * Math.PI * (step / STEPS - peak)));
  return `#${parts.map((part) => Math.round(part).toString(16)).join("")}`;
});

/** A light colour: blue at 0, then green, yellow, pink, and blue again at 1. It goes round for ever. */
export function rainbow(turns: number): string {
  return COLORS[((Math.floor(turns * STEPS) % STEPS) + STEPS) % STEPS] ?? COLORS[0];
}
