import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Case, Check } from "../checks/check.ts";
import { judge } from "../checks/judge.ts";
import { keyOf, pack, unpack, type Packed, type Recording } from "../checks/recording.ts";
import type { Language } from "../messages/text.ts";
import type { Host, Sketch } from "../runtime/sketch.ts";
import { movesOf } from "../trace/moves.ts";
import type { Trace } from "../trace/trace.ts";
import { drawingOf } from "./drawing.ts";
import { filesOf } from "./exercise-files.ts";
import { CourseError } from "./faults.ts";
import { failureAsFault, referenceAt, sketchAt } from "./running.ts";

/** Compare shows the check's case that is nearest to this size: easy to follow, but not trivial. */
const BEST_MOVES = 60;

type Runs = Map<string, { inputs: Case; trace: Trace }>;

interface Job {
  folder: string;
  check: Check;
  /** False if check.ts never names `reference`, which saves trying every sketch. */
  mayUseReference: boolean;
  host: Host;
  language: Language;
}

/** What an exercise needs of its solution: one drawing for Compare, and all that its check asks for. */
export async function recordSolution(job: Job): Promise<Recording[]> {
  const { folder, check, host, language } = job;
  const { starter, solution, right, wrong } = filesOf(folder);
  const reference = referenceAt(solution, host, language);
  const [tried, asked]: Runs[] = [new Map(), new Map()];
  const student = noting(sketchAt(solution, host, language), tried);
  const { failure } = await judge(check, student, noting(reference, asked));
  // The goals after the one that failed would be left without their recordings.
  if (failure) throw failureAsFault(solution, failure);

  // The solution goes again, in case the check makes its cases at random.
  for (const path of job.mayUseReference ? [solution, starter, ...right, ...wrong] : []) {
    await judge(check, sketchAt(path, host, language), async (inputs, probes) => {
      const known = asked.get(keyOf(inputs, probes));
      if (known) return known.trace;
      throw new CourseError(
        join(folder, "check.ts"),
        `asks \`reference\` for a new case when it judges ${path}. Without solutions, it must ask for the same cases whatever the sketch does.`,
      );
    });
  }

  const misfit = ([, { trace }]: [string, { trace: Trace }]): number =>
    trace.status === "done" ? Math.abs(Math.log((movesOf(trace).length + 1) / BEST_MOVES)) : 1e6;
  const shown = [...(asked.size > 0 ? asked : tried)].sort((a, b) => misfit(a) - misfit(b))[0];
  const kept: Runs = new Map([
    shown ?? [keyOf(), { inputs: {}, trace: await reference() }],
    ...asked,
  ]);
  return [...kept].map(([key, { inputs, trace }]) => {
    const drawing = drawingOf(asked.has(key) ? trace : { ...trace, readings: [] });
    return { key, inputs: pack(inputs), trace: packWhole(drawing, solution) };
  });
}

function noting(sketch: Sketch, runs: Runs): Sketch {
  return async (inputs = {}, probes) => {
    const trace = await sketch(inputs, probes);
    runs.set(keyOf(inputs, probes), { inputs, trace });
    return trace;
  };
}

/** A recording that differed from the run could change a verdict. */
function packWhole(trace: Trace, solution: string): Packed {
  try {
    if (isDeepStrictEqual(unpack(pack(trace.readings)), trace.readings)) return pack(trace);
  } catch (error) {
    // It contains itself.
    if (!(error instanceof RangeError)) throw error;
  }
  throw new CourseError(
    solution,
    "gives its check a value that cannot be recorded. Without solutions, probe only numbers, text, arrays, sets, maps and plain objects that do not contain themselves.",
  );
}
