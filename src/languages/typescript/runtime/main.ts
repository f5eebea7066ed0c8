// The entry of the runtime's bundle. It changes its realm for good, so each gets one program.
import type { Program } from "../compiler/program.ts";
import type { Trace } from "../../../trace/trace.ts";
import { execute, type Listeners } from "../../../engine/execute.ts";
import { installHeapBuiltins } from "./heap-builtins.ts";
import { setCatches } from "./heap-stack.ts";
import { takeInventory } from "./inventory.ts";
import { installCosts } from "./metered-builtins.ts";
import { removeNames } from "./names.ts";
import { hideCompiledCode, removeHostGlobals, saveBuiltins } from "./realm.ts";
import type { Request, RunInputs } from "../../../engine/request.ts";
import { installSorting } from "./sorting.ts";

/** Enough for the engine to see that each run brings new functions, and to compile for that. */
const WARM_UP_RUNS = 3;

let isRealmPrepared = false;

/** Runs a program of our own, which leaves nothing behind but a warm engine. */
export function warmUp(program: Program): void {
  prepareRealm();
  for (let seed = 0; seed < WARM_UP_RUNS; seed++) {
    execute({ program, inputs: { seed } });
    removeNames();
  }
}

export function run(request: Request, listeners?: Listeners): Trace {
  dedicateRealm(request.program);
  return execute(request, listeners);
}

/**
 * Runs one program many times, each as if in a fresh realm but without the cost of one. There are
 * no more traces once a run has left something behind that the next could see.
 */
export function startSeries(
  program: Program,
  listeners?: Listeners,
): (next: RunInputs) => Trace | undefined {
  dedicateRealm(program);
  // An inventory takes longer than most runs.
  const isUntouched = program.onlyNames ? (): boolean => true : takeInventory();
  let hasRun = false;
  return (next) => {
    removeNames();
    if (hasRun && !isUntouched()) return undefined;
    hasRun = true;
    return execute({ ...next, program }, listeners);
  };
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
