// The entry of the runtime's bundle. It changes its realm for good, so it runs once in each.
import type { Hooks, Program } from "../compile/program.ts";
import { message } from "../messages/message.ts";
import { RETURN, type Reading, type Trace } from "../trace/trace.ts";
import { createLocator } from "./call-cells.ts";
import { Console } from "./console.ts";
import { coroutine, delegate } from "./coroutine.ts";
import { installCosts, made } from "./costs.ts";
import { explainError, isStackOverflow, SCRIPT_NAME } from "./explain-error.ts";
import { explainLimit } from "./explain-limit.ts";
import { caught, stepThatThrew, unwind } from "./failure.ts";
import { installHeapBuiltins } from "./heap-builtins.ts";
import { call, heapArrow, heapFunction, PENDING, setCatches, wrapMethod } from "./heap-stack.ts";
import * as meter from "./meter.ts";
import { installNames, removeHostGlobals, type Records } from "./names.ts";
import { Recorder } from "./recorder.ts";
import type { Probe, Request } from "./request.ts";
import { copyOf } from "./scenery.ts";
import { createWatcher, readAll, type Readers } from "./watcher.ts";

type Outcome = Pick<Trace, "status" | "problem" | "steps">;

const evaluate = globalThis.eval;

export function run({ program, inputs, probes = [], watch }: Request): Trace {
  const records: Records = {
    recorder: new Recorder(),
    console: new Console(inputs.answers ?? []),
    scenery: { markers: [] },
    params: [],
  };
  const { locate, callCells } = createLocator(records.scenery);
  const watcher = createWatcher(watch ?? { stopAt: Infinity, steps: [], opened: [], overlaid: [] });
  let globals: Readers = [];

  const { step, enter, leave } = meter;
  const hooks: Hooks = {
    ...{ step, enter, leave, locate, unwind, caught, made },
    ...{ call, PENDING, heapFunction, heapArrow, wrapMethod, coroutine, delegate },
    ...watcher.hooks,
    expose: (readers: Readers) => (globals = readers),
  };

  prepareRealm(program);
  installNames(inputs, records);
  meter.startMeter(watch?.stopAt);
  const outcome = attempt(program, () => {
    evaluate(`${program.code}\n//# sourceURL=${SCRIPT_NAME}`)(hooks);
  });

  // Taken before the probes, whose own drawing and printing is no part of the run.
  const trace: Trace = meter.unmetered(() => ({
    ...outcome,
    ...records.recorder.drawing(),
    ...structuredClone(records.scenery),
    sites: program.sites,
    callCells: callCells(),
    output: [...records.console.output],
    questions: [...records.console.questions],
    params: [...records.params],
    snapshot: watch && watcher.snapshot(globals, records.scenery.board),
    readings: [],
  }));
  if (outcome.status === "done") {
    trace.readings = probes.map((probe) => take(probe, readAll(globals), program));
  }
  return trace;
}

function prepareRealm(program: Program): void {
  // Deep enough to reach the student's line from inside the turtle.
  Error.stackTraceLimit = 20;
  removeHostGlobals();
  installHeapBuiltins();
  installCosts();
  setCatches(program.catches);
}

function attempt(program: Program, action: () => void): Outcome {
  let failure: { thrown: unknown } | undefined;
  try {
    action();
  } catch (thrown) {
    failure = { thrown };
  }
  const reason = meter.findHaltReason();
  return meter.unmetered(() => {
    const { sites } = program;
    let steps = meter.recordedSteps();
    if (reason === "input") return { status: "needs-input", steps };
    if (reason === "watch" || (!reason && !failure)) return { status: "done", steps };
    if (reason) return { status: "limit", steps, problem: explainLimit(reason, { sites, steps }) };

    // The run is shown where it failed, so the returns of the calls it fell out of are dropped.
    const { thrown } = failure!;
    const failedAt = stepThatThrew(thrown);
    if (steps.subarray(failedAt + 1).every((later) => later === RETURN)) {
      steps = steps.subarray(0, failedAt + 1);
    }
    return isStackOverflow(thrown)
      ? { status: "limit", steps, problem: explainLimit("depth", { sites, steps }) }
      : { status: "error", steps, problem: explainError(thrown, program, sites[steps[failedAt]]) };
  });
}

function take(probe: Probe, globals: Map<string, unknown>, program: Program): Reading {
  const name = "read" in probe ? probe.read : probe.call;
  let value = globals.get(name);
  if (!globals.has(name) || ("call" in probe && typeof value !== "function"))
    return { missing: true };
  const { status, problem } = attempt(program, () => {
    if ("call" in probe) value = (value as (...args: unknown[]) => unknown)(...copyOf(probe.args));
    value = structuredClone(value);
  });
  return status === "done"
    ? { value }
    : { problem: problem ?? { message: message("run.needsInput") } };
}
