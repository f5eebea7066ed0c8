import { translate } from "../messages/message.ts";
import { finalMarks } from "../trace/ink.ts";
import { Mark, type Trace } from "../trace/trace.ts";
import { listWarnings } from "./warnings.ts";

/**
 * The line of JSON that `run --json` prints, in pieces, since it can run to hundreds of megabytes.
 * Scripts rely on its shape.
 */
export function* reportOf(trace: Trace): Generator<string> {
  const { status, problem, marks, pens, fills } = trace;
  const opening = {
    status,
    output: trace.output.map(({ text }) => text),
    error: problem
      ? {
          line: problem.place?.line ?? 1,
          column: problem.place?.column ?? 1,
          message: translate(problem.message, "en"),
        }
      : null,
    warnings: listWarnings(trace.warnings),
  };
  yield JSON.stringify(opening).slice(0, -1);

  yield* listed("segments", finalMarks(trace, Mark.Line), (i) => {
    const { color, width } = pens[marks.pen[i]];
    return [marks.fromX[i], marks.fromY[i], marks.x[i], marks.y[i], color, width];
  });
  yield* listed("fills", finalMarks(trace, Mark.Fill), (i) => ({
    color: pens[marks.pen[i]].fill,
    points: fills[marks.amount[i]].points,
  }));
  yield* listed("dots", finalMarks(trace, Mark.Dot), (i) => {
    const { color, width } = pens[marks.pen[i]];
    return [marks.x[i], marks.y[i], width, color];
  });
  yield "}\n";
}

function* listed(
  name: string,
  marks: number[],
  show: (mark: number) => unknown,
): Generator<string> {
  yield `,"${name}":[`;
  for (const [n, mark] of marks.entries()) yield (n > 0 ? "," : "") + JSON.stringify(show(mark));
  yield "]";
}
