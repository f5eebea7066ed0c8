import { writeFileSync } from "node:fs";
import { createNodeHost } from "../hosts/node.ts";
import { languageOfFile } from "../languages/list.ts";
import { logCalls, prepareSketch } from "../languages/sketch.ts";
import { readMazeFile } from "../maze/file/read.ts";
import { StudentError, translate } from "../messages/message.ts";
import { toSvg } from "../picture/svg.ts";
import type { CallLog } from "../trace/call-log.ts";
import { LIMITS } from "../trace/limits.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { describeWarning, printPieces, reportOf } from "./report.ts";
import { describeFileError, readGivenFile, UsageError } from "./usage.ts";
import runtimes from "virtual:runtimes";

interface Options {
  seed?: number;
  param?: Record<string, string>;
  input?: string[];
  maze?: string;
  svg?: string;
  json?: boolean;
  calls?: boolean;
}

interface Result {
  trace: Trace;
  log?: CallLog;
  /** The file that a problem in the trace is about. */
  blamed: string;
}

export async function runCommand(file: string, options: Options): Promise<void> {
  const { trace, log, blamed } = await runFile(file, options);
  if (options.json) await printPieces(reportOf(trace, options.calls && { log }));
  else printPlainly(trace, blamed);
  if (trace.status === "done") warnOfUnread(trace, options.param);
  else process.exitCode = 1;
  if (options.svg) saveSvg(trace, options.svg);
}

async function runFile(file: string, options: Options): Promise<Result> {
  const [host, language] = [createNodeHost(runtimes), languageOfFile(file)];
  const [source, owner] = [readGivenFile(file), {}];
  try {
    const maze = options.maze === undefined ? undefined : readMazeFile(readGivenFile(options.maze));
    const inputs = { seed: options.seed, params: options.param, answers: options.input, maze };
    const trace = await prepareSketch(host, language, source, { owner })(inputs);
    if (!options.calls || trace.steps.length === 0) return { trace, blamed: file };

    const run = { language, source, inputs, trace };
    const log = await logCalls(host, run, { owner, valueLength: LIMITS.printedLineLength });
    if (!log)
      console.error("warning: the calls have no values, since a second run went another way");
    return { trace, log, blamed: file };
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    const line = Number(error.detail.values.line ?? 1);
    const place = { line, column: 1, from: 0, to: 0 };
    return { trace: emptyTrace("error", { message: error.detail, place }), blamed: options.maze! };
  }
}

function printPlainly({ status, output, problem, questions, warnings }: Trace, file: string): void {
  for (const { text } of output) console.log(text);
  for (const warning of warnings) console.error(describeWarning(warning, file));
  if (problem) {
    const where = problem.place ? `:${problem.place.line}:${problem.place.column}` : "";
    console.error(`${file}${where}: ${translate(problem.message, "en")}`);
  } else if (status === "needs-input") {
    console.error(`${file}: the sketch asks "${questions.at(-1)?.prompt}". Answer with --input.`);
  }
}

function warnOfUnread({ params, markers }: Trace, given: Options["param"] = {}): void {
  const read = [...params, ...markers].map(({ name }) => name);
  for (const name of Object.keys(given)) {
    if (!read.includes(name))
      console.error(`warning: the sketch reads no param or marker "${name}"`);
  }
}

function saveSvg(trace: Trace, path: string): void {
  try {
    writeFileSync(path, `${toSvg(trace)}\n`);
  } catch (error) {
    throw new UsageError(`cannot write ${path}: ${describeFileError(error)}`);
  }
}
