// The entry of the runtime's bundle. It changes its realm for good, so each gets one program.
import type { Hooks, Program } from "../compile/program.ts";
import { message } from "../messages/message.ts";
import { framesAt } from "../trace/calls.ts";
import { emptyTrace, RETURN, type Reading, type Trace } from "../trace/trace.ts";
import { createLocator } from "./call-cells.ts";
import { Console } from "./console.ts";
import { coroutine, delegate } from "./coroutine.ts";
import { copied, forgetWrites, grown, keyed, made, opened } from "./costs.ts";
import { deepCopy } from "./deep-copy.ts";
import { SCRIPT_NAME } from "./error-place.ts";
import { explainError, rewordForSketch } from "./explain-error.ts";
import { explainLimit } from "./explain-limit.ts";
import {
  caught,
  failureOf,
  findLimit,
  forgetFailures,
  raise,
  unwind,
  type Failure,
} from "./failure.ts";
import { installHeapBuiltins } from "./heap-builtins.ts";
import {
  call,
  drive,
  generatorFunction,
  heapFunction,
  PENDING,
  setCatches,
  wrapMethod,
} from "./heap-stack.ts";
import { takeInventory } from "./inventory.ts";
import * as meter from "./meter.ts";
import { installCosts } from "./metered-builtins.ts";
import { installNames, removeNames, type Records } from "./names.ts";
import {
  hideCompiledCode,
  removeHostGlobals,
  restoreBuiltins,
  saveBuiltins,
  withOwnBuiltins,
} from "./realm.ts";
import { Recorder } from "./recorder.ts";
import type { Probe, Request, Turn } from "./request.ts";
import { copyOf } from "./scenery.ts";
import { installSorting } from "./sorting.ts";
import { createLookout, type Lookout } from "./traps/lookout.ts";
import { createWatcher, findVariable, type Readers } from "./watcher.ts";

type Outcome = Pick<Trace, "status" | "problem" | "steps">;

const evaluate = globalThis.eval;

/** Enough for the engine to see that each run brings new functions, and to compile for that. */
const REHEARSALS = 3;

let isRealmPrepared = false;

/** Runs a program of our own, which leaves nothing behind but a warm engine. */
export function rehearse(program: Program): void {
  prepareRealm();
  for (let seed = 0; seed < REHEARSALS; seed++) {
    execute({ program, inputs: { seed } });
    removeNames();
  }
}

export function run(request: Request): Trace {
  dedicateRealm(request.program);
  return execute(request);
}

/**
 * Runs one program many times, each as if in a fresh realm but without the cost of one. There are
 * no more traces once a run has left something behind that the next could see.
 */
export function startSeries(program: Program): (turn: Turn) => Trace | undefined {
  dedicateRealm(program);
  // An inventory takes longer than most runs.
  const isUntouched = program.onlyNames ? (): boolean => true : takeInventory();
  let hasRun = false;
  return ({ inputs, probes }) => {
    removeNames();
    if (hasRun && !isUntouched()) return undefined;
    hasRun = true;
    return execute({ program, inputs, probes });
  };
}

function execute({ program, inputs, probes = [], watch }: Request): Trace {
  meter.startMeter(watch?.stopAt);
  forgetFailures();
  forgetWrites();
  // Empties `RegExp.$1` and its kin.
  /^/.test("");

  const records: Records = {
    recorder: new Recorder(!watch),
    console: new Console(inputs.answers ?? []),
    scenery: { markers: [] },
    params: [],
  };
  const { locate, callCells } = createLocator(records.scenery);
  const watcher = createWatcher(watch ?? { stopAt: Infinity, steps: [], opened: [], overlaid: [] });
  const lookout = createLookout(program.sentries);
  let globals: Readers = [];

  const { step, enter, leave } = meter;
  const hooks: Hooks = {
    ...{ step, enter, leave, locate, raise, unwind, made, copied, grown, keyed, opened },
    ...{ call, PENDING, drive, heapFunction, generatorFunction, wrapMethod, coroutine, delegate },
    caught(thrown: unknown): void {
      caught(thrown);
      lookout.forgetCrash();
      rewordForSketch(thrown, program);
    },
    ...watcher.hooks,
    ...lookout.hooks,
    expose: (readers: Readers) => (globals = readers),
  };

  installNames(inputs, records, program.onlyNames);
  const outcome = attempt(program, lookout, () => {
    evaluate(`${program.code}\n//# sourceURL=${SCRIPT_NAME}`)(hooks);
  });

  if (watch) {
    restoreBuiltins();
    // The page has the rest already, and copying it there would take longer than the run.
    return asRuntime(() => {
      const isSameRun = watch.sites?.every((site, i) => outcome.steps[watch.steps[i]] === site);
      if (isSameRun === false) return emptyTrace();
      return { ...emptyTrace(), snapshot: watcher.snapshot(globals, records.scenery.board) };
    });
  }

  // Taken before the probes, whose own drawing and printing is no part of the run.
  const trace: Trace = asRuntime(() => ({
    ...outcome,
    // A view would take the rest of its buffer to the page with it.
    steps: new Uint16Array(outcome.steps),
    ...records.recorder.drawing(),
    ...records.scenery,
    markers: [...records.scenery.markers],
    warnings: [],
    sites: program.sites,
    callCells: callCells(),
    output: [...records.console.output],
    questions: [...records.console.questions],
    params: [...records.params],
    readings: [],
  }));
  if (outcome.status === "done") {
    for (let i = 0; i < probes.length; i++)
      trace.readings[i] = take(probes[i], globals, program, lookout);
  }
  // The host goes on in this realm, to send the trace.
  restoreBuiltins();
  // A check may be the first to call a function, so these include what the probes ran into.
  trace.warnings = lookout.warnings();
  return trace;
}

function prepareRealm(): void {
  if (isRealmPrepared) return;
  isRealmPrepared = true;
  // Deep enough to reach the student's line from inside the turtle.
  Error.stackTraceLimit = 20;
  removeHostGlobals();
  installHeapBuiltins();
  installSorting();
  installCosts();
}

function dedicateRealm(program: Program): void {
  prepareRealm();
  if (!program.onlyNames) saveBuiltins();
  hideCompiledCode(program.prefix);
  setCatches(program.catches);
}

/** Does work of our own, free of charge and safe from what the sketch did to the built-ins. */
function asRuntime<T>(work: () => T): T {
  return meter.unmetered(() => withOwnBuiltins(work));
}

function attempt(program: Program, lookout: Lookout, action: () => void): Outcome {
  let failure: Failure | undefined;
  try {
    meter.resetDepth();
    action();
  } catch (thrown) {
    failure = failureOf(thrown);
  }
  const halted = meter.findHaltReason();
  if (!halted && !failure) return { status: "done", steps: meter.recordedSteps() };
  return asRuntime(() => {
    const { sites } = program;
    const reason = halted ?? findLimit(failure?.thrown);
    let steps = meter.recordedSteps();
    if (reason === "input") return { status: "needs-input", steps };
    if (reason === "watch") return { status: "done", steps };
    if (reason) return { status: "limit", steps, problem: explainLimit(reason, { sites, steps }) };

    // The run is shown where it failed, so the returns of the calls it fell out of are dropped.
    const { step } = failure!;
    if (steps.subarray(step + 1).every((later) => later === RETURN)) {
      steps = steps.subarray(0, step + 1);
    }
    const statement = sites[steps[framesAt({ sites, steps }, step).at(-1)!.latest]];
    const problem = lookout.explain(explainError(failure!, program, statement));
    return { status: "error", steps, problem };
  });
}

function take(probe: Probe, globals: Readers, program: Program, lookout: Lookout): Reading {
  const name = "read" in probe ? probe.read : probe.call;
  const found = findVariable(globals, name);
  if (!found || ("call" in probe && typeof found.value !== "function")) return { missing: true };
  let { value } = found;
  const { status, problem } = attempt(program, lookout, () => {
    if ("call" in probe) value = (value as (...args: unknown[]) => unknown)(...copyOf(probe.args));
    value = deepCopy(value);
  });
  return status === "done"
    ? { value }
    : { problem: problem ?? { message: message("run.needsInput") } };
}
