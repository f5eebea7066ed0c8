import type { Hooks } from "../languages/typescript/compiler/program.ts";
import { LIMITS } from "../trace/limits.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { asRuntime, attempt } from "../languages/typescript/runtime/attempt.ts";
import { createLocator } from "./call-cells.ts";
import { trimColumns, type SendAhead } from "./columns.ts";
import { Console } from "./console.ts";
import { coroutine, delegate } from "../languages/typescript/runtime/coroutine.ts";
import {
  copied,
  flattened,
  grown,
  made,
  resetCosts,
  storedIn,
} from "../languages/typescript/runtime/costs.ts";
import { SCRIPT_NAME } from "../languages/typescript/runtime/error-place.ts";
import { rewordForSketch } from "../languages/typescript/runtime/explain-error.ts";
import { dropMazeAdvice } from "./explain-limit.ts";
import { caught, forgetFailures, raise, unwind } from "../languages/typescript/runtime/failure.ts";
import {
  call,
  drive,
  generatorFunction,
  heapFunction,
  PENDING,
  wrapMethod,
} from "../languages/typescript/runtime/heap-stack.ts";
import * as meter from "./meter.ts";
import { installNames, type Records } from "../languages/typescript/runtime/names.ts";
import { takeReading } from "../languages/typescript/runtime/probes.ts";
import { restoreBuiltins } from "../languages/typescript/runtime/realm.ts";
import { Recorder } from "./recorder.ts";
import type { Request } from "./request.ts";
import { createRuntimeChecker } from "../languages/typescript/runtime/warnings/checker.ts";
import { createWatcher, type Readers } from "../languages/typescript/runtime/watcher.ts";

const evaluate = globalThis.eval;

/** What leaves a run before its trace does. */
export interface Listeners {
  sendAhead?: SendAhead;
  onProgress?: meter.Report;
}

/** One run, in a realm that has been prepared for its program. */
export function execute(
  { program, inputs, probes = [], watch, isAttended }: Request,
  { sendAhead, onProgress }: Listeners = {},
): Trace {
  // Seconds are counted by the reports, so however long the computer sleeps, that is only one.
  let seconds = 0;
  meter.startMeter((steps) => {
    onProgress?.(steps);
    if (++seconds >= LIMITS.unattendedSeconds && !isAttended) meter.halt("clock");
  }, watch?.stopAt);
  forgetFailures();
  resetCosts();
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
  const lookout = createRuntimeChecker(program.runtimeChecks);
  let globals: Readers = [];

  const { step, enter, leave } = meter;
  const hooks: Hooks = {
    ...{ step, enter, leave, locate, raise, unwind, made, copied, grown, storedIn, flattened },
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
      trace.readings[i] = takeReading(probes[i], globals, program, lookout);
  }
  // The host goes on in this realm, to send the trace.
  restoreBuiltins();
  // A check may be the first to call a function, so these include what the probes ran into.
  trace.warnings = lookout.warnings();
  dropMazeAdvice(trace);
  trimColumns(trace, sendAhead);
  return trace;
}
