// Compares what a run returns and leaves in the picture with what CPython left on Tk's canvas.
import { expect, test } from "vitest";
import { isSound } from "../../src/hosts/soundness.ts";
import { polygonsOf } from "../../src/picture/shapes.ts";
import { finalMarks, segmentsOf } from "../../src/trace/ink.ts";
import { Mark } from "../../src/trace/trace.ts";
import { poseAt, turtlesAt } from "../../src/trace/turtles.ts";
import { readCases, roughly, traceOf } from "./recording.ts";

/** To Tk, a dot is a line of no length, and fills, stamps and turtles are all polygons. */
function canvasOf(trace) {
  const { marks, pens, fills, labels } = trace;
  const each = (kind, read) => finalMarks(trace, kind).map((i) => read(i, pens[marks.pen[i]]));
  const figures = [
    ...each(Mark.Stamp, (i, pen) => ({ pen, pose: poseAt(trace, i + 1) })),
    ...turtlesAt(trace, marks.kind.length).filter(({ pen }) => pen.visible),
  ];
  return {
    lines: [
      ...segmentsOf(trace).map(({ from, to, color, width }) => [...from, ...to, color, width]),
      ...each(Mark.Dot, (i, { color, width }) => {
        const at = [marks.x[i], marks.y[i]];
        return [...at, ...at, color, width];
      }),
    ],
    polygons: [
      ...each(Mark.Fill, (i, { fill }) => [fills[marks.amount[i]].points, fill]),
      ...figures.flatMap(({ pen, pose }) =>
        polygonsOf(pen, pose).map(({ points, fill, outline }) => [
          points,
          fill,
          outline,
          pen.outline ?? 1,
        ]),
      ),
    ],
    texts: each(Mark.Text, (i) => labels[marks.amount[i]].text),
  };
}

test.each(readCases("canvas.jsonl"))("$name", ({ calls, returns, lines, polygons, texts }) => {
  const returned = [];
  const trace = traceOf((tt) => {
    for (const [name, ...args] of calls) {
      const result = tt[name](...args) ?? null;
      returned.push(name === "stamp" ? null : result);
    }
  });
  expect(returned).toEqual(roughly(returns, 2));
  expect(isSound(trace, "")).toBe(true);

  // Tk's order is not that of the drawing, since it raises what it draws again.
  const ours = canvasOf(trace);
  for (const [kind, recorded] of Object.entries({ lines, polygons, texts })) {
    expect(ours[kind]).toHaveLength(recorded.length);
    expect(ours[kind]).toEqual(expect.arrayContaining(roughly(recorded, 2)));
  }
});
