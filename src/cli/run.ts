import { writeFileSync } from "node:fs";
import { createNodeHost } from "../hosts/node.ts";
import { languageOfFile } from "../languages/list.ts";
import { prepareSketch } from "../languages/sketch.ts";
import { readMazeFile } from "../maze/file/read.ts";
import { StudentError, translate } from "../messages/message.ts";
import { toSvg } from "../picture/svg.ts";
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
}

export async function runCommand(file: string, options: Options): Promise<void> {
  const { trace, blamed } = await runFile(file, options);
  if (options.json) await printPieces(reportOf(trace));
  else printPlainly(trace, blamed);
  if (trace.status === "done") warnOfUnread(trace, options.param);
  else process.exitCode = 1;
  if (options.svg) saveSvg(trace, options.svg);
}

/** `blamed` is the file that a problem in the trace is about. */
async function runFile(file: string, options: Options): Promise<{ trace: Trace; blamed: string }> {
  const sketch = prepareSketch(createNodeHost(runtimes), languageOfFile(file), readGivenFile(file));
  try {
    const maze = options.maze === undefined ? undefined : readMazeFile(readGivenFile(options.maze));
    const trace = await sketch({
      seed: options.seed,
      params: options.param,
      answers: options.input,
      maze,
    });
    return { trace, blamed: file };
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
