import { join } from "node:path";
import { DevalueError, stringify } from "devalue";
import type { Case } from "../checks/verdict.ts";
import { keyOf, type Recording } from "../checks/recording.ts";
import type { Locale } from "../messages/text.ts";
import type { Host, Sketch } from "../languages/sketch.ts";
import { movesOf } from "../trace/moves.ts";
import type { Trace } from "../trace/trace.ts";
import type { LoadedCheck } from "./check/load.ts";
import { drawingOf } from "./drawing.ts";
import { filesOf } from "./exercise-files.ts";
import { CourseError } from "./faults.ts";
import { readCourseFile } from "./files.ts";
import { readMistakes } from "./mistakes.ts";
import { failureAsFault, referenceAt, sketchAt } from "./running.ts";

/** Compare shows the check's first case of about this size: easy to follow, but not trivial. */
const MOVES_TO_SHOW = { least: 20, most: 500 };

type Runs = Map<string, { inputs: Case; trace: Trace }>;

interface Job {
  folder: string;
  check: LoadedCheck;
  host: Host;
  locale: Locale;
}

/** What an exercise needs of its solution: one drawing for Compare, and all that its check asks for. */
export async function recordSolution(job: Job): Promise<Recording[]> {
  const { folder, check, host, locale } = job;
  const { starter, solution, right } = filesOf(folder);
  const reference = referenceAt(solution, host, locale);
  const [tried, asked]: Runs[] = [new Map(), new Map()];
  const student = noting(sketchAt(solution, host, locale), tried);
  const { failure } = await check.judge(student, noting(reference, asked));
  // The goals after the one that failed would be left without their recordings.
  if (failure) throw failureAsFault(solution, failure);

  // The solution goes again, in case the check makes its cases at random.
  const files = [solution, starter, ...right].map((path) => ({ path, code: readCourseFile(path) }));
  for (const { path, code } of check.namesReference ? [...files, ...readMistakes(folder)] : []) {
    await check.judge(sketchAt(path, host, locale, code), async (inputs, probes) => {
      const known = asked.get(keyOf(inputs, probes));
      if (known) return known.trace;
      throw new CourseError(
        join(folder, "check.ts"),
        `asks \`reference\` for a new case when it judges ${path}. Without solutions, it must ask for the same cases whatever the sketch does.`,
      );
    });
  }

  const cases = [...(asked.size > 0 ? asked : tried).values()];
  const shown = cases.sort((a, b) => misfitOf(a.trace) - misfitOf(b.trace)).at(0)?.inputs ?? {};
  const kept: Runs = new Map([
    [keyOf(shown), { inputs: shown, trace: await reference(shown) }],
    ...asked,
  ]);
  return [...kept].map(([key, { inputs, trace }]) => ({
    key,
    inputs: stringify(inputs),
    trace: stringifyTrace(drawingOf(trace), solution),
  }));
}

function misfitOf(trace: Trace): number {
  if (trace.status !== "done") return Number.MAX_VALUE;
  const moves = movesOf(trace).length + 1;
  return Math.max(1, MOVES_TO_SHOW.least / moves, moves / MOVES_TO_SHOW.most);
}

function noting(sketch: Sketch, runs: Runs): Sketch {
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
