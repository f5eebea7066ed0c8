import type { Api } from "../../../engine/api.ts";
import type { Execution } from "../../../engine/execute.ts";
import { enter, leave, recordedSteps, step } from "../../../engine/meter.ts";
import type { Watch } from "../../../engine/request.ts";
import { framesAt } from "../../../trace/calls.ts";
import type { CompiledProgram, Hooks } from "../compiler/program.ts";
import { beginCall, callAt, logGiven, logResult } from "./call-values.ts";
import { coroutine, delegate } from "./coroutine.ts";
import {
  chargeForCopy,
  chargeForFlattening,
  chargeForGrowth,
  chargeForNew,
  chargeForStore,
  resetCosts,
} from "./costs.ts";
import { deepCopy, unshare } from "./deep-copy.ts";
import { SCRIPT_NAME } from "./error-place.ts";
import { caught, exceptionOf, findLimit, forgetExceptions, raise, unwind } from "./exceptions.ts";
import { explainError, rewordForSketch } from "./explain-error.ts";
import { call, drive, generatorFunction, heapFunction, PENDING, wrapMethod } from "./heap-stack.ts";
import { namesFor } from "./names.ts";
import { restoreBuiltins, withOwnBuiltins } from "./realm.ts";
import { createRuntimeChecker } from "./warnings/checker.ts";
import { createWatcher, findVariable, type Readers } from "./watcher.ts";

const NO_WATCH: Watch = { stopAt: Infinity, steps: [], opened: [], overlaid: [] };

// Taken now, since a sketch may replace them.
const evaluate = globalThis.eval;
const { random: nativeRandom } = Math;
const { apply, set } = Reflect;

export function startExecution(program: CompiledProgram, api: Api, watch = NO_WATCH): Execution {
  forgetExceptions();
  resetCosts();
  // Empties `RegExp.$1` and its kin.
  /^/.test("");
  Math.random = api.random.random;

  const names = namesFor(program, api);
  const watcher = createWatcher(watch);
  const checker = createRuntimeChecker(program.runtimeChecks);
  let globals: Readers = [];

  const hooks: Hooks = {
    ...{
      step,
      enter,
      leave,
      raise,
      unwind,
      chargeForNew,
      chargeForCopy,
      chargeForGrowth,
      chargeForStore,
      chargeForFlattening,
    },
    ...{ call, PENDING, drive, heapFunction, generatorFunction, wrapMethod, coroutine, delegate },
    ...{ beginCall, logGiven, logResult, callAt },
    ...watcher.hooks,
    ...checker.hooks,
    locate: api.locate,
    expose: (readers: Readers) => (globals = readers),
    caught(thrown: unknown): void {
      caught(thrown);
      checker.forgetCrash();
      rewordForSketch(thrown, program);
    },
  };

  return {
    run: () => evaluate(`${program.code}\n//# sourceURL=${SCRIPT_NAME}`)(names)(hooks),
    read(probe) {
      const found = findVariable(globals, "read" in probe ? probe.read : probe.call);
      if (found && "read" in probe) return { value: deepCopy(found.value) };
      if (typeof found?.value !== "function" || "read" in probe) return { missing: true };
      return { value: deepCopy(apply(found.value, undefined, unshare(probe.args))) };
    },
    findLimit,
    explain(thrown) {
      const exception = exceptionOf(thrown);
      const [{ sites }, steps] = [program, recordedSteps()];
      const statement = sites[steps[framesAt({ sites, steps }, exception.step).at(-1)!.latest]];
      const problem = checker.explain(explainError(exception, program, statement));
      return { problem, step: exception.step };
    },
    snapshot: (board) => watcher.snapshot(globals, board),
    protect: withOwnBuiltins,
    end() {
      restoreBuiltins();
      set(Math, "random", nativeRandom);
      return checker.warnings();
    },
  };
}
