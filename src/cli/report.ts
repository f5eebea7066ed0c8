import { translate } from "../messages/message.ts";
import { finalMarks, segmentsOf } from "../trace/ink.ts";
import { Mark, type Trace } from "../trace/trace.ts";

/** The object that `run --json` prints. Scripts rely on its shape. */
export function reportOf(trace: Trace): object {
  const { status, problem, marks, pens, fills } = trace;
  return {
    status,
    output: trace.output.map(({ text }) => text),
    error: problem
      ? {
          line: problem.place?.line ?? 1,
          column: problem.place?.column ?? 1,
          message: translate(problem.message, "en"),
        }
      : null,
    warnings: [],
    segments: segmentsOf(trace).map(({ from, to, color, width }) => [...from, ...to, color, width]),
    fills: finalMarks(trace, Mark.Fill).map((i) => ({
      color: pens[marks.pen[i]].fill,
      points: fills[marks.amount[i]].points,
    })),
    dots: finalMarks(trace, Mark.Dot).map((i) => {
      const { width, color } = pens[marks.pen[i]];
      return [marks.x[i], marks.y[i], width, color];
    }),
  };
}
