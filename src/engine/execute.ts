import type { Size } from "../maze/grid.ts";
import { message } from "../messages/message.ts";
import { summariseCalls } from "../trace/call-summary.ts";
import { framesAt } from "../trace/calls.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Snapshot } from "../trace/snapshot.ts";
import {
  emptyTrace,
  RETURN,
  type Problem,
  type Reading,
  type Site,
  type Trace,
  type Warning,
} from "../trace/trace.ts";
import { createApi, type Api, type SkippedCall } from "./api.ts";
import { startLog } from "./call-logger.ts";
import { dropMazeAdvice, explainLimit, type Limit } from "./explain-limit.ts";
import * as meter from "./meter.ts";
import type { Probe, Program, Request, Watch } from "./request.ts";

/** The part of a language that lives in the worker. */
export interface Interpreter<P extends Program> {
  /** Gives the realm to a program. Only our own warm-up runs without this. */
  load(program: P): void;
  /** Returns a test of whether runs have left nothing behind that the next could see. */
  guardRealm(program: P): () => boolean;
  start(program: P, api: Api, watch?: Watch): Execution;
}

/** One run, as the language sees it. It tells the meter of each step, call and return. */
export interface Execution {
  /** The program's sites, if only the worker can find them. */
  sites?: Site[];
  /** Throws whatever ends the sketch early. */
  run(): void;
  /** Reads a variable or calls a function, after the run. Throws as `run` does. */
  read(probe: Probe): Reading;
  /** The limit of the language's own that a thrown value stands for, such as a full stack. */
  findLimit(thrown: unknown): Limit | undefined;
  /** A thrown value in the student's words, and the step at which it was thrown. */
  explain(thrown: unknown): { problem: Problem; step: number };
  /** The variables, once the run has stopped at the step that its watch asked for. */
  snapshot(board?: Size): Snapshot;
  /** Does work of the engine's, safe from whatever the sketch has done to the realm. */
  protect<T>(work: () => T): T;
  /** Leaves the realm to the engine, and gives the warnings that the run has found. */
  end(): Warning[];
}

export function execute<P extends Program>(
  interpreter: Interpreter<P>,
  { program, inputs, probes = [], watch, isAttended }: Request<P>,
  onProgress?: meter.Report,
): Trace {
  // Counts the progress reports, one a second, so a computer's sleep adds only one second.
  let seconds = 0;
  meter.startMeter((steps) => {
    onProgress?.(steps);
    if (++seconds >= LIMITS.unattendedSeconds && !isAttended) meter.halt("clock");
  }, watch?.stopAt);
  startLog(watch?.calls);

  const [api, recorded, skippedCalls] = createApi(inputs, !watch);
  const execution = interpreter.start(program, api, watch);
  const { sites = program.sites } = execution;
  const ending = attempt(execution, sites, execution.run);

  const trace = asEngine(execution, (): Trace => {
    if (!watch) {
      const run = { sites, steps: ending.steps };
      const warnings = skippedCalls().flatMap((call) => warnOfSkipped(call, run));
      return { ...ending, ...recorded(), sites, warnings, readings: [], probeCalls: [] };
    }
    // The page has the rest already, and copying it there would take longer than the run.
    const isSameRun = watch.sites?.every((site, i) => ending.steps[watch.steps[i]] === site);
    if (isSameRun === false) return emptyTrace();
    return { ...emptyTrace(), snapshot: execution.snapshot(recorded().board) };
  });

  // What probes draw and print is no part of the trace. The warnings that they run into are.
  const probeEnds = [ending.steps.length];
  for (let i = 0; i < probes.length && ending.status === "done"; i++) {
    const { status, problem } = attempt(execution, sites, () => {
      trace.readings[i] = execution.read(probes[i]);
    });
    probeEnds[i + 1] = meter.recordedSteps().length;
    if (status !== "done")
      trace.readings[i] = { problem: problem ?? { message: message("run.needsInput") } };
  }
  const found = execution.end();
  // Built-ins are metered, so after a halt they would throw.
  meter.unmetered(() => {
    trace.warnings = [...trace.warnings, ...found].sort((a, b) => a.place.from - b.place.from);
    trace.probeCalls = trace.readings.map((_, i) => {
      const steps = meter.recordedSteps().subarray(probeEnds[i], probeEnds[i + 1]);
      return summariseCalls({ sites, steps });
    });
  });
  dropMazeAdvice(trace);
  return trace;
}

function warnOfSkipped(
  { key, name, step }: SkippedCall,
  run: Pick<Trace, "sites" | "steps">,
): Warning[] {
  // The step itself may be the return of a call among the arguments, which has no place.
  const site = run.sites[run.steps[framesAt(run, step).at(-1)!.latest]];
  if (!site) return [];
  const { line, column, from, to } = site;
  const place = { line, column, from, to };
  return [{ message: message(key, { name }), place }];
}

type Ending = Pick<Trace, "status" | "problem" | "steps">;

/** Runs some of the sketch's code, and says how that ended. */
function attempt(execution: Execution, sites: Site[], action: () => void): Ending {
  let failure: { thrown: unknown } | undefined;
  try {
    meter.resetDepth();
    action();
  } catch (thrown) {
    failure = { thrown };
  }
  const halted = meter.findHaltReason();
  if (!halted && !failure) return { status: "done", steps: meter.recordedSteps() };

  return asEngine(execution, () => {
    const steps = meter.recordedSteps();
    const reason = halted ?? execution.findLimit(failure!.thrown);
    if (reason === "input") return { status: "needs-input", steps };
    if (reason === "watch") return { status: "done", steps };
    if (reason) return { status: "limit", steps, problem: explainLimit(reason, { sites, steps }) };

    // The run is shown where it failed, so the returns of the calls it fell out of are dropped.
    const { problem, step } = execution.explain(failure!.thrown);
    const onlyReturned = steps.subarray(step + 1).every((later) => later === RETURN);
    return { status: "error", problem, steps: onlyReturned ? steps.subarray(0, step + 1) : steps };
  });
}

function asEngine<T>(execution: Execution, work: () => T): T {
  return meter.unmetered(() => execution.protect(work));
}
