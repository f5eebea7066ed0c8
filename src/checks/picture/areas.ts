import type { Stretch } from "../../trace/difference.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import type { Point } from "../../turtle/paper.ts";
import { judgedMarks } from "./items.ts";

/** Areas are compared at points a step apart, this many each way from the middle. */
const REACH = 300;
const SIDE = 2 * REACH + 1;
const ROWS_PER_HATCH = 20;

/** The colour on top at each point, row by row. */
export type Areas = (string | undefined)[];

/** A step that lets the points span all of a drawing's fills. */
export function stepFor(trace: Trace): number {
  const corners = trace.fills.flatMap(({ points }) => points).flat();
  return corners.reduce((step, at) => Math.max(step, Math.abs(at) / REACH), 1);
}

/** What the fills cover, however they are cut up, and the dots too if `withDots`. */
export function areasOf(trace: Trace, step: number, withDots: boolean): Areas {
  const { marks, pens, fills } = trace;
  const areas: Areas = new Array(SIDE * SIDE).fill(undefined);
  const indexAt = (at: number): number => Math.min(SIDE, Math.max(0, Math.ceil(at / step) + REACH));
  function cover(color: string, heights: number[], crossings: (y: number) => number[]): void {
    const [low, high] = [Math.min, Math.max].map((pick) =>
      indexAt(heights.reduce((a, b) => pick(a, b))),
    );
    for (let row = low; row < high; row++) {
      const xs = crossings((row - REACH) * step).sort((a, b) => a - b);
      for (let i = 0; i < xs.length; i += 2)
        areas.fill(color, row * SIDE + indexAt(xs[i]), row * SIDE + indexAt(xs[i + 1]));
    }
  }

  const dots = withDots ? judgedMarks(trace, Mark.Dot) : [];
  // A fill lies under all that was drawn since it began.
  const layerOf = (i: number): number =>
    marks.kind[i] === Mark.Fill ? fills[marks.amount[i]].firstMark - 0.5 : i;
  const layers = [...judgedMarks(trace, Mark.Fill), ...dots];
  for (const i of layers.sort((a, b) => layerOf(a) - layerOf(b))) {
    const { color, fill, width } = pens[marks.pen[i]];
    if (marks.kind[i] === Mark.Fill) {
      const { points } = fills[marks.amount[i]];
      cover(
        fill,
        points.map(([, y]) => y),
        (y) => crossingsOf(points, y),
      );
    } else {
      const [x0, y0, radius] = [marks.x[i], marks.y[i], width / 2];
      cover(color, [y0 - radius, y0 + radius], (y) =>
        [-1, 1].map((side) => x0 + side * Math.sqrt(Math.max(0, radius ** 2 - (y - y0) ** 2))),
      );
    }
  }
  return areas;
}

function crossingsOf(polygon: Point[], y: number): number[] {
  const crossings: number[] = [];
  let from = polygon.at(-1)!;
  for (const to of polygon) {
    if (from[1] <= y !== to[1] <= y)
      crossings.push(from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]));
    from = to;
  }
  return crossings;
}

export interface Region {
  /** One point inside it, and that point's place in `Areas`. */
  at: Point;
  index: number;
  hatching: Stretch[];
}

/** Where `isWrong` holds, leaving out slivers along edges. */
export function findRegion(step: number, isWrong: (index: number) => boolean): Region | undefined {
  const inside: number[] = [];
  for (let i = SIDE; i < SIDE * (SIDE - 1); i++) {
    if (isWrong(i) && [1, -1, SIDE, -SIDE].every((by) => isWrong(i + by))) inside.push(i);
  }
  if (inside.length === 0) return undefined;

  const rowOf = (i: number): number => Math.floor(i / SIDE);
  const pointAt = (i: number): Point => [((i % SIDE) - REACH) * step, (rowOf(i) - REACH) * step];
  const index = inside[inside.length >> 1];
  const hatching: Stretch[] = [];
  inside.forEach((i, n) => {
    if ((rowOf(i) - rowOf(index)) % ROWS_PER_HATCH !== 0) return;
    if (inside[n - 1] === i - 1) hatching.at(-1)!.to = pointAt(i);
    else hatching.push({ from: pointAt(i), to: pointAt(i) });
  });
  return { at: pointAt(index), index, hatching };
}
