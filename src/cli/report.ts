import { translate } from "../messages/message.ts";
import { findLoggedCall, type CallLog } from "../trace/call-log.ts";
import { callTreeOf, TOP } from "../trace/call-tree.ts";
import { finalMarks } from "../trace/ink.ts";
import { Mark, type Trace, type Warning } from "../trace/trace.ts";

/**
 * The line of JSON that `run --json` prints, in pieces, since it can run to hundreds of megabytes.
 * Scripts rely on its shape.
 */
export function* reportOf(trace: Trace, calls?: false | { log?: CallLog }): Generator<string> {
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

  function* listed(name: string, kind: number, show: (mark: number) => unknown): Generator<string> {
    yield `,"${name}":[`;
    for (const [n, mark] of finalMarks(trace, kind).entries())
      yield (n > 0 ? "," : "") + JSON.stringify(show(mark));
    yield "]";
  }
  yield* listed("segments", Mark.Line, (i) => {
    const { color, width } = pens[marks.pen[i]];
    return [marks.fromX[i], marks.fromY[i], marks.x[i], marks.y[i], color, width];
  });
  yield* listed("fills", Mark.Fill, (i) => ({
    color: pens[marks.pen[i]].fill,
    points: fills[marks.amount[i]].points,
  }));
  yield* listed("dots", Mark.Dot, (i) => {
    const { color, width } = pens[marks.pen[i]];
    return [marks.x[i], marks.y[i], width, color];
  });
  if (calls) yield* listCalls(trace, calls.log);
  yield "}\n";
}

function* listCalls(trace: Trace, log?: CallLog): Generator<string> {
  const { start, parent } = callTreeOf(trace, "all");
  yield `,"calls":[`;
  for (let call = 0; call < start.length; call++) {
    const { args = [], result } = findLoggedCall(log, start[call]) ?? {};
    const entry = {
      name: trace.sites[trace.steps[start[call]]].call,
      args,
      result,
      parent: parent[call] === TOP ? null : parent[call],
    };
    yield (call > 0 ? "," : "") + JSON.stringify(entry);
  }
  yield "]";
}

/** As `--json` gives them. */
export function listWarnings(warnings: Warning[]): { line: number; message: string }[] {
  return warnings.map(({ place, message }) => ({
    line: place.line,
    message: translate(message, "en"),
  }));
}

export function describeWarning({ place, message }: Warning, file: string): string {
  return `${file}:${place.line}:${place.column}: warning: ${translate(message, "en")}`;
}

const CHUNK_LENGTH = 1 << 16;

/** Prints no faster than the reader reads, so that a long text is never in memory at once. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!(await write(chunk))) return;
    chunk = "";
  }
  await write(chunk);
}

/** Resolves to whether the reader is still there. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}
