import fc from "fast-check";
import { expect, test } from "vitest";
import { differenceOf, lengthOf, TOLERANCE } from "../../src/trace/difference.ts";

const coordinate = fc.integer({ min: -120, max: 120 }).map((n) => n / 8);
const point = fc.tuple(coordinate, coordinate);
const drawing = fc.array(
  fc.record({ from: point, to: point }).filter((stretch) => lengthOf(stretch) > 2),
  { maxLength: 12 },
);
const RUNS = { seed: 1, numRuns: 300 };

const along = ({ from, to }, share) => from.map((at, axis) => at + (to[axis] - at) * share);
const pointsOn = (stretches) =>
  stretches.flatMap((stretch) => Array.from({ length: 21 }, (_, n) => along(stretch, n / 20)));

function distanceTo(stretches, [x, y]) {
  const distances = stretches.map((stretch) => {
    const { from, to } = stretch;
    const dot = (x - from[0]) * (to[0] - from[0]) + (y - from[1]) * (to[1] - from[1]);
    const [u, v] = along(stretch, Math.min(1, Math.max(0, dot / lengthOf(stretch) ** 2)));
    return Math.hypot(x - u, y - v);
  });
  return Math.min(...distances);
}

test("all ink that is far from the other drawing is reported, and none of it is shared", () => {
  const property = fc.property(drawing, drawing, (first, second) => {
    const { onlyFirst, shared } = differenceOf(first, second);
    const isFar = (at) => distanceTo(second, at) > TOLERANCE + 1e-4;
    const far = pointsOn(first).filter(isFar);
    expect(far.filter((at) => distanceTo(onlyFirst, at) > 1e-4)).toEqual([]);
    expect(pointsOn(shared).filter(isFar)).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test("rounding the ends of lines makes no difference", () => {
  const property = fc.property(drawing, (exact) => {
    const rounded = exact.map(({ from, to }) => ({
      from: from.map(Math.round),
      to: to.map(Math.round),
    }));
    expect(differenceOf(exact, rounded)).toMatchObject({ onlyFirst: [], onlySecond: [] });
  });
  fc.assert(property, RUNS);
});

test("a line that is only crossed stays in one piece", () => {
  const rungs = [10, 20, 30].map((x) => ({ from: [x, -5], to: [x + 4, 5] }));
  const { onlyFirst, shared } = differenceOf([{ from: [0, 0], to: [50, 0] }], rungs);
  expect(onlyFirst.map(lengthOf)).toEqual([expect.closeTo(50)]);
  expect(shared).toEqual([]);
});
