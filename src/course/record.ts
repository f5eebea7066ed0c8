import { join } from "node:path";
import { DevalueError, stringify } from "devalue";
import { keyOf, type Recording } from "../checks/recording.ts";
import type { Case } from "../checks/verdict.ts";
import { languageOfFile } from "../languages/list.ts";
import type { Host, Sketch } from "../languages/sketch.ts";
import type { Locale } from "../messages/text.ts";
import { summariseCalls } from "../trace/call-summary.ts";
import { movesOf } from "../trace/moves.ts";
import { emptyMarks, emptyTrace, Mark, type Marks, type Trace } from "../trace/trace.ts";
import type { LoadedCheck } from "./check/load.ts";
import { filesOf } from "./exercise-files.ts";
import { CourseError } from "./faults.ts";
import { readCourseFile } from "./files.ts";
import { readMistakes } from "./mistakes.ts";
import { failureAsFault, sketchAt, solutionAt } from "./running.ts";

/** Compare shows the check's first case of about this size: easy to follow, but not trivial. */
const MOVES_TO_SHOW = { least: 20, most: 500 };

type Runs = Map<string, { inputs: Case; trace: Trace }>;

/** What an exercise needs of its solution: one drawing for Compare, and all that its check asks for. */
export async function recordSolution(
  folder: string,
  check: LoadedCheck,
  host: Host,
  locale: Locale,
): Promise<Recording[]> {
  const { starters, solutions, solution, right } = filesOf(folder);
  const runSolution = solutionAt(solution, host, locale);
  const [tried, asked]: Runs[] = [new Map(), new Map()];
  const student = logged(sketchAt(solution, host, locale), tried);
  const { failure } = await check.judge(student, logged(runSolution, asked));
  // The goals after the one that failed would be left without their recordings.
  if (failure) throw failureAsFault(solution, failure);

  // Every sketch must lead to the same cases. So must the solution again, if they are random.
  const files = [...solutions, ...starters, ...right].map((path) => ({
    path,
    code: readCourseFile(path),
    language: languageOfFile(path),
  }));
  const sketches = check.namesReference ? [...files, ...readMistakes(folder)] : [];
  for (const { path, code, language } of sketches) {
    await check.judge(sketchAt(path, host, locale, code, language), async (inputs, probes) => {
      const known = asked.get(keyOf(inputs, probes));
      if (known) return known.trace;
      throw new CourseError(
        join(folder, "check.ts"),
        `asks \`reference\` for a new case when it judges ${path}. Without solutions, it must ask for the same cases whatever the sketch does.`,
      );
    });
  }

  const cases = [...(asked.size > 0 ? asked : tried).values()];
  const shown =
    cases.sort((a, b) => distanceFromIdeal(a.trace) - distanceFromIdeal(b.trace)).at(0)?.inputs ??
    {};
  const kept: Runs = new Map([
    [keyOf(shown), { inputs: shown, trace: await runSolution(shown) }],
    ...asked,
  ]);
  return [...kept].map(([key, { inputs, trace }]) => ({
    key,
    inputs: stringify(inputs),
    trace: stringifyTrace(drawingOf(trace), solution),
  }));
}

/** The factor by which a run's number of moves lies outside `MOVES_TO_SHOW`. */
function distanceFromIdeal(trace: Trace): number {
  if (trace.status !== "done") return Number.MAX_VALUE;
  const moves = movesOf(trace).length + 1;
  return Math.max(1, MOVES_TO_SHOW.least / moves, moves / MOVES_TO_SHOW.most);
}

/** The same sketch, which also adds each of its runs to `runs`. */
function logged(sketch: Sketch, runs: Runs): Sketch {
  return async (inputs = {}, probes) => {
    const trace = await sketch(inputs, probes);
    runs.set(keyOf(inputs, probes), { inputs, trace });
    return trace;
  };
}

function stringifyTrace(trace: Trace, solution: string): string {
  try {
    return stringify(trace);
  } catch (error) {
    if (!(error instanceof DevalueError)) throw error;
    throw new CourseError(
      solution,
      "gives its check a value that cannot be recorded. Without solutions, probe only numbers, text, arrays, sets, maps and plain objects.",
    );
  }
}

/** These draw nothing, and would reveal the turtle's commands. */
const UNSEEN: number[] = [Mark.Jump, Mark.Turn, Mark.Appear, Mark.Update, Mark.Sleep];

/** What a run drew, printed and was probed for, and its calls in sum, without its steps. */
function drawingOf(trace: Trace): Trace {
  const { pens, labels, backgrounds, board, given, maze, markers, readsMaze, hasSquares } = trace;
  const kept: number[] = [];
  /** How many kept marks come before each of the run's. */
  const placeOf = Array.from(trace.marks.kind, (kind, i) =>
    UNSEEN.includes(kind) ? kept.length : kept.push(i) - 1,
  );
  const marks = emptyMarks(kept.length);
  for (const column of Object.keys(marks) as (keyof Marks)[]) {
    if (column !== "step") marks[column].set(kept.map((i) => trace.marks[column][i]));
  }
  marks.kind.forEach((kind, i) => {
    if (kind === Mark.Remove) marks.amount[i] = placeOf[marks.amount[i]];
  });

  return {
    ...emptyTrace(),
    language: trace.language,
    ...{ marks, pens, labels, backgrounds, board, given, maze, markers, readsMaze, hasSquares },
    fills: trace.fills.map(({ points, firstMark }) => ({ points, firstMark: placeOf[firstMark] })),
    output: trace.output.map(({ text }) => ({ text, step: 0 })),
    params: trace.params.map(({ name, value }) => ({ name, value, initial: value })),
    calls: summariseCalls(trace),
    probeCalls: trace.probeCalls,
    readings: trace.readings.map((reading) =>
      "problem" in reading ? { problem: { message: reading.problem.message } } : reading,
    ),
  };
}
