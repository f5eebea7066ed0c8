// One run. A limit is a JavaScript exception that passes through the interpreter, so no `except` or
// `finally` sees it. The interpreter is left as it was at that moment, with its calls still open.
import type { Api } from "../../../engine/api.ts";
import { logOutcome } from "../../../engine/call-logger.ts";
import type { Execution } from "../../../engine/execute.ts";
import * as meter from "../../../engine/meter.ts";
import type { Probe, Watch } from "../../../engine/request.ts";
import type { Size } from "../../../maze/grid.ts";
import { message, StudentError } from "../../../messages/message.ts";
import { Outcome } from "../../../trace/call-log.ts";
import { LIMITS } from "../../../trace/limits.ts";
import type { Snapshot } from "../../../trace/snapshot.ts";
import type { Problem, Reading, Site, Warning } from "../../../trace/trace.ts";
import { oneForEachPlace } from "../../../trace/warnings.ts";
import { createValueLogger, type Parameters } from "./call-values.ts";
import { createConsole } from "./console.ts";
import {
  IDLE_HOOKS,
  NATIVE_NAMES,
  type CPython,
  type Hooks,
  type Native,
  type Pointer,
} from "./cpython.ts";
import { createDispatch, rewordForPython, toSnakeCase } from "./names.ts";
import { createShownList } from "./shown-list.ts";
import { createViewer } from "./snapshot.ts";
import type { Values } from "./values.ts";

/** What lib/_sketch/compiler.py makes of a sketch. */
export interface Compiled {
  source: string;
  sites: Site[];
  warnings: Warning[];
  /** Marshalled. Absent if there is a problem. */
  code?: Uint8Array;
  problem?: Problem;
}

// Python takes longer over a step than JavaScript does, so it has fewer before it is stopped.
const STEP_COST = 3;
/** For 50 calls or rounds of loops, which finds endless comprehensions and library calls too. */
const WORK_COST = 75;
const CALL_COST = 8;
const RAISE_COST = 30;
const MOST_MEMORY_BYTES = 600 * 2 ** 20;

/** A Python exception that ended the sketch, already explained. */
class Failure {
  constructor(readonly problem: Problem) {}
}

export function startExecution(
  python: CPython,
  values: Values,
  compiled: Compiled,
  api: Api,
  watch?: Watch,
): Execution {
  const { c } = python;
  const { at, readIndex, read, write, call } = values;
  const NONE = values.none();
  const console = createConsole(api);
  const warnings = [...compiled.warnings];

  /** The sketch's functions, by their code objects. */
  const functions = new Map<Pointer, { site: number; parameters: Parameters }>();
  let depth = 0;
  /** For each step of the watch that has passed, how many calls were open. */
  const watchedDepths: number[] = [];
  /** Where the exception that is leaving calls was raised, and the last return that it caused. */
  let unwinding = { from: -1, to: -1 };
  const shownList = createShownList(python, values, api);

  function afterStep(): Pointer {
    if (!watch) return NONE;
    const step = meter.currentStep();
    while (watch.steps[watchedDepths.length] <= step) watchedDepths.push(depth);
    if (step === watch.stopAt) meter.halt("watch");
    return NONE;
  }

  function leave(value?: Pointer, hasYielded = false): Pointer {
    shownList.follow();
    if (value) logger?.logResult(value, hasYielded);
    else logOutcome(Outcome.Threw);
    meter.leave();
    depth--;
    return afterStep();
  }

  const dispatch = createDispatch(api, {
    showList: shownList.show,
    input: console.input,
    warn: (warning: Warning) => void warnings.push(warning),
    setCallSites: (sites: [Pointer, number, Parameters][]) =>
      sites.forEach(([code, site, parameters]) => functions.set(code, { site, parameters })),
  });
  /** Members' names, by the address of Python's string. They are constants of our own modules. */
  const names = new Map<Pointer, string>();

  const natives: Record<(typeof NATIVE_NAMES)[number], Native> = {
    step(args) {
      shownList.follow();
      meter.step(readIndex(at(args, 0)), STEP_COST);
      return afterStep();
    },
    enter(args) {
      const called = functions.get(at(args, 0));
      if (!called) return NONE;
      meter.enter(called.site);
      logger?.logCall(called.parameters);
      depth++;
      return afterStep();
    },
    leave: (args) => leave(at(args, 2)),
    suspend: (args) => leave(at(args, 2), true),
    unwind(args) {
      meter.spend(RAISE_COST);
      if (!functions.has(at(args, 0))) return NONE;
      const from = raisedAt();
      leave();
      unwinding = { from, to: meter.currentStep() };
      return NONE;
    },
    locate(args, count) {
      const small: unknown[] = [];
      for (let i = 0; i < count; i++) small.push(values.readSmall(at(args, i)));
      api.locate(...small);
      return NONE;
    },
    charge(args) {
      const { length, isSequence } = values.measure(at(args, 0));
      const itemsForOneStep = c._PyLong_AsLong(at(args, 1));
      // A negative rate is that of a search, which a set or a dict does at once.
      if (itemsForOneStep > 0 || isSequence)
        meter.spend(Math.floor(length / Math.abs(itemsForOneStep)));
      c._Py_IncRef(at(args, 0));
      return at(args, 0);
    },
    call(args, count) {
      meter.spend(CALL_COST);
      let name = names.get(at(args, 1));
      if (!name) names.set(at(args, 1), (name = values.readText(at(args, 1))));
      // The list may have been changed by index.
      if (name === "paint") shownList.update();
      const given: unknown[] = [];
      for (let i = 2; i < count; i++) given.push(read(at(args, i)));
      try {
        return write(dispatch(readIndex(at(args, 0)), name, given));
      } catch (thrown) {
        if (!(thrown instanceof StudentError)) throw thrown;
        const { message: english, detail } = rewordForPython(thrown);
        c._PyErr_SetRaisedException(call("make_error", thrown.detail.key, english, detail));
        return 0;
      }
    },
    write(args) {
      const { length } = values.measure(at(args, 0));
      meter.spend(length);
      console.write(values.readText(at(args, 0), LIMITS.textLength));
      return write(length);
    },
  };

  const viewer = createViewer(python, values, natives);
  const logger = watch?.calls && createValueLogger(python, values, watch, viewer.preview);

  function raisedAt(): number {
    return meter.currentStep() === unwinding.to ? unwinding.from : meter.currentStep();
  }

  const hooks: Hooks = {
    natives: NATIVE_NAMES.map((name) => natives[name]),
    onWork: () => meter.spend(WORK_COST),
    onMemoryNeeded: (bytes) => void (bytes > MOST_MEMORY_BYTES && meter.halt("memory")),
    randomByte: () => Math.floor(api.random.random() * 256),
  };

  /** What stopped the interpreter in mid-call. It can run no more of the sketch after that. */
  let fatal: { thrown: unknown } | undefined;

  /** Calls a function of ours that runs the sketch's code, and answers with a `Reading`. */
  function runPython(name: string, ...args: unknown[]): Reading {
    if (fatal) throw fatal.thrown;
    python.hooks = hooks;
    let reading: Reading;
    try {
      reading = read(call(name, ...args), null) as Reading;
    } catch (thrown) {
      fatal = { thrown };
      throw thrown;
    }
    if ("problem" in reading) throw new Failure(reading.problem);
    return reading;
  }

  function run(): void {
    if (compiled.problem) throw new Failure(compiled.problem);
    try {
      runPython("run", compiled.code, compiled.source, api.seed);
      shownList.follow();
    } finally {
      try {
        meter.unmetered(console.flush);
      } catch {
        // The console is full.
      }
    }
  }

  function readProbe(probe: Probe): Reading {
    const name = "read" in probe ? probe.read : probe.call;
    return runPython("probe", [name, toSnakeCase(name)], "args" in probe ? probe.args : null);
  }

  function snapshot(board?: Size): Snapshot {
    const { steps, selected, opened, overlaid } = watch!;
    const wanted = {
      ...{ opened, overlaid },
      depths: watchedDepths,
      selected: watchedDepths[steps.indexOf(selected ?? -1)],
      board: board && [board.rows, board.cols],
      origins: logger?.origins ?? [],
    };
    return viewer.snapshot(wanted, board);
  }

  return {
    sites: compiled.sites,
    run,
    read: readProbe,
    findLimit: (thrown) => (isStackOverflow(thrown) ? "stack" : undefined),
    explain(thrown) {
      const step = raisedAt();
      if (thrown instanceof Failure) return { problem: thrown.problem, step };
      const place = compiled.sites[meter.recordedSteps()[step]];
      return { problem: { message: message("python.died"), place }, step };
    },
    snapshot,
    protect: (work) => work(),
    end() {
      python.hooks = IDLE_HOOKS;
      return oneForEachPlace(warnings);
    },
  };
}

/** Calls that pass through C, as those of a constructor do, use up the browser's own stack. */
export function isStackOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && /call stack|too much recursion/i.test(thrown.message);
}
