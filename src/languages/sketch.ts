// How everything outside this folder runs a sketch.
import type { Inputs, Probe, Program, Request, Watch } from "../engine/request.ts";
import { message } from "../messages/message.ts";
import { Outcome, type CallLog } from "../trace/call-log.ts";
import { callTreeOf, NEVER } from "../trace/call-tree.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Snapshot } from "../trace/snapshot.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import type { Language, Prepared } from "./language.ts";
import { DEFAULT_LANGUAGE, type LanguageId } from "./list.ts";
import { preparePython } from "./python/prepare.ts";
import { compile } from "./typescript/compiler/compile.ts";
import { WARM_UP_SKETCH } from "./typescript/warm-up.ts";

const COMPILERS: Record<LanguageId, Pick<Language, "prepare" | "warmUpSketch">> = {
  typescript: { prepare: compile, warmUpSketch: WARM_UP_SKETCH },
  python: { prepare: preparePython },
};

const TOO_LONG: Prepared = {
  status: "limit",
  problem: {
    message: message("limit.source", { limit: LIMITS.sourceLength }),
    place: { line: 1, column: 1, from: 0, to: 0 },
  },
};

export interface RunOptions {
  /** Aborting rejects the run's promise. */
  signal?: AbortSignal;
  /** With this a run is attended, and no clock ends it while it takes steps. */
  onProgress?(steps: number): void;
  /** Reports how much of a language's interpreter has arrived, from 0 to 1, if the run waits for it. */
  onLoading?(share: number): void;
  /**
   * Stands for whoever wrote the sketch. Runs with one owner may use one interpreter in turn, which
   * saves starting another. Without an owner, only the runs of one prepared sketch do.
   */
  owner?: object;
}

/** Runs a request in a realm of its own: the browser's sandbox, or one of Node's. */
export type Host = (request: Request, options?: RunOptions) => Promise<Trace>;

export type Sketch = (inputs?: Inputs, probes?: Probe[]) => Promise<Trace>;

/** Prepares once, for any number of runs. A sketch that is refused never reaches the host. */
export function prepareSketch(
  host: Host,
  language: LanguageId,
  source: string,
  options?: RunOptions,
): Sketch {
  const prepared =
    source.length > LIMITS.sourceLength ? TOO_LONG : COMPILERS[language].prepare(source);
  return async (inputs = {}, probes = []) => {
    const trace =
      "program" in prepared
        ? prepared.explain(await host({ program: prepared.program, inputs, probes }, options))
        : emptyTrace(prepared.status, prepared.problem);
    return language === DEFAULT_LANGUAGE ? trace : { ...trace, language };
  };
}

export function prepareWarmUp(language: LanguageId): Program | undefined {
  const { prepare, warmUpSketch } = COMPILERS[language];
  const prepared = warmUpSketch === undefined ? undefined : prepare(warmUpSketch);
  return prepared && "program" in prepared ? prepared.program : undefined;
}

/** A trace with all that it takes to make it again. */
export interface FinishedRun {
  language: LanguageId;
  source: string;
  inputs: Inputs;
  trace: Trace;
}

/**
 * Runs a sketch again, up to a step, to read its variables there. There is no snapshot if the run
 * goes another way this time, as one that reads the clock can.
 */
export async function inspect(
  host: Host,
  { language, source, inputs, trace }: FinishedRun,
  watch: Watch,
  options?: RunOptions,
): Promise<Snapshot | undefined> {
  const sites = watch.steps.map((step) => trace.steps[step]);
  const prepared = COMPILERS[language].prepare(source, new Set(sites));
  if (!("program" in prepared)) return undefined;
  const request = { program: prepared.program, inputs, watch: { ...watch, sites } };
  return (await host(request, options)).snapshot;
}

/** Runs a sketch again to log all of its calls. There is no log if they go another way this time. */
export async function logCalls(
  host: Host,
  run: FinishedRun,
  { valueLength, ...options }: RunOptions & Pick<Watch, "valueLength"> = {},
): Promise<CallLog | undefined> {
  const stopAt = run.trace.steps.length;
  const watch: Watch = { stopAt, steps: [], opened: [], overlaid: [], calls: "all", valueLength };
  const log = (await inspect(host, run, watch, options))?.calls;
  const { start, end } = callTreeOf(run.trace, "all");
  if (!log || start.some((step, call) => log.starts[call] !== step)) return undefined;
  // The run may have stopped in a `finally`, after the call's `return`.
  for (let call = 0; call < end.length; call++)
    if (end[call] === NEVER) log.outcomes[call] = Outcome.Open;
  return log;
}
