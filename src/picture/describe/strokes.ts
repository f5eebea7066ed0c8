import type { Segment } from "../../trace/ink.ts";
import { distance, type Point } from "../../turtle/paper.ts";
import { MOST_COLORS, MOST_LISTED, rounded, type Phrases } from "./phrases.ts";

/** In world units, and in degrees. */
const TOLERANCE = 0.01;
/** The turtle draws even its smallest circle with this many sides. */
const LEAST_SIDES_OF_CIRCLE = 12;
const MOST_SIDES = 24;

/** What was drawn without lifting the pen or closing the shape. */
interface Stroke {
  colors: Set<string>;
  /** Both ends and each corner. */
  points: Point[];
}

/** Lines as shapes, with the lengths and turns that a student would have typed. */
export function describeStrokes(segments: Segment[], phrases: Phrases): string[] {
  if (segments.length === 0) return [];
  const strokes = strokesOf(segments);
  const sentences = strokes.slice(0, MOST_LISTED).map((stroke) => describeStroke(stroke, phrases));
  if (strokes.length > MOST_LISTED)
    sentences.push(phrases.say("describe.moreStrokes", { count: strokes.length - MOST_LISTED }));

  const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
    const values = segments.flatMap(({ from, to }) => [from[axis], to[axis]]);
    return [Math.min, Math.max].map((pick) => rounded(values.reduce((a, b) => pick(a, b))));
  });
  return [...sentences, phrases.say("describe.extent", { left, right, bottom, top })];
}

function strokesOf(segments: Segment[]): Stroke[] {
  const isRainbow = new Set(segments.map(({ color }) => color)).size > MOST_COLORS;
  const strokes: Stroke[] = [];
  for (const { from, to, color } of segments) {
    const last = strokes.at(-1);
    const goesOn = last && distance(last.points.at(-1)!, from) < TOLERANCE && !isClosed(last);
    if (!goesOn || !(isRainbow || last.colors.has(color))) {
      strokes.push({ colors: new Set([color]), points: [from, to] });
      continue;
    }
    if (Math.abs(turnAt(last.points.at(-2)!, from, to)) < TOLERANCE) last.points.pop();
    last.points.push(to);
    last.colors.add(color);
  }
  return strokes;
}

function isClosed({ points }: Stroke): boolean {
  return points.length > 3 && distance(points[0], points.at(-1)!) < TOLERANCE;
}

/** In degrees; a left turn is positive. */
function turnAt(a: Point, b: Point, c: Point): number {
  const [ux, uy, vx, vy] = [b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1]];
  return (Math.atan2(ux * vy - uy * vx, ux * vx + uy * vy) * 180) / Math.PI;
}

function describeStroke(stroke: Stroke, phrases: Phrases): string {
  const { colors, points } = stroke;
  const color =
    colors.size > 1 ? phrases.say("describe.colors", { count: colors.size }) : [...colors][0];
  const ends = { color, from: phrases.place(points[0]), to: phrases.place(points.at(-1)!) };
  const lengths = points.slice(1).map((point, i) => rounded(distance(points[i], point)));
  const turns = points.slice(2).map((point, i) => rounded(turnAt(points[i], points[i + 1], point)));
  const count = lengths.length;
  if (count === 1) return phrases.say("describe.line", { ...ends, length: lengths[0] });

  const isRegular = isUniform(lengths) && isUniform(turns);
  const goesRoundOnce = Math.round(Math.abs(turns[0] * count) / 360) === 1;
  if (isClosed(stroke) && isRegular && goesRoundOnce && count >= LEAST_SIDES_OF_CIRCLE) {
    const [x, y] = [0, 1].map(
      (axis) => points.slice(1).reduce((sum, point) => sum + point[axis], 0) / count,
    );
    const radius = rounded(distance([x, y], points[0]));
    return phrases.say("describe.circle", { color, radius, centre: phrases.place([x, y]) });
  }

  const series = (values: number[], nameOf: (value: number) => string): string =>
    isUniform(values) && values.length > 1
      ? phrases.say("describe.each", { value: nameOf(values[0]) })
      : phrases.list(values, nameOf, MOST_SIDES);
  return phrases.say(isClosed(stroke) ? "describe.shape" : "describe.bentLine", {
    ...ends,
    count,
    lengths: series(lengths, String),
    turns: series(turns, (turn) =>
      phrases.say(turn > 0 ? "describe.turnLeft" : "describe.turnRight", {
        degrees: Math.abs(turn),
      }),
    ),
  });
}

function isUniform(values: number[]): boolean {
  return values.every((value) => value === values[0]);
}
