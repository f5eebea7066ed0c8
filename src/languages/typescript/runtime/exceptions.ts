import { logOutcome } from "../../../engine/call-logger.ts";
import { currentStep, findHaltReason, halt, spend } from "../../../engine/meter.ts";
import { Outcome } from "../../../trace/call-log.ts";

export interface Exception {
  thrown: unknown;
  /** The step at which the value was thrown. */
  step: number;
  /** The `throw` statement, unless the engine or one of the sketch's names threw it first. */
  site?: number;
}

/** Throwing is slow, so a loop that throws must use up the budget sooner. */
const UNWIND_COST = 160;
const CATCH_COST = 1200;

// In the words of V8, SpiderMonkey and JavaScriptCore.
const STACK_OVERFLOW =
  /^(Maximum call stack size exceeded|too (much recursion|many (function )?arguments))/;
const OUT_OF_MEMORY =
  /^(Invalid string length|Array buffer allocation failed|(Set|Map) maximum size|allocation size overflow|[Oo]ut of memory)/;

let inFlight: Exception | undefined;
let lastCaught: Exception | undefined;

export function forgetExceptions(): void {
  inFlight = lastCaught = undefined;
}

/** Where a value was thrown, as far as is known. */
export function exceptionOf(thrown: unknown): Exception {
  return inFlight && Object.is(inFlight.thrown, thrown)
    ? inFlight
    : { thrown, step: currentStep() };
}

/** Notes a `throw`. Passing a caught error on does not make it the sketch's own. */
export function raise(thrown: unknown, site: number): unknown {
  const isPassedOn = thrown instanceof Error && lastCaught?.thrown === thrown;
  inFlight = { thrown, step: currentStep(), site: isPassedOn ? lastCaught!.site : site };
  return thrown;
}

/** Notes the step at which a thrown value first left a call. */
export function unwind(thrown: unknown): unknown {
  if (findHaltReason()) return thrown;
  inFlight = exceptionOf(thrown);
  haltIfLimit(thrown);
  logOutcome(Outcome.Threw);
  spend(UNWIND_COST);
  return thrown;
}

export function caught(thrown: unknown): void {
  spend(CATCH_COST);
  haltIfLimit(thrown);
  lastCaught = exceptionOf(thrown);
  inFlight = undefined;
}

/** The engine's own limits differ between computers, so a sketch may not catch them and go on. */
function haltIfLimit(thrown: unknown): void {
  const limit = findLimit(thrown);
  if (limit) halt(limit);
}

export function findLimit(thrown: unknown): "stack" | "memory" | undefined {
  if (!(thrown instanceof Error) || exceptionOf(thrown).site !== undefined) return undefined;
  if (STACK_OVERFLOW.test(thrown.message)) return "stack";
  return OUT_OF_MEMORY.test(thrown.message) ? "memory" : undefined;
}

// A pattern is compiled on its first uses, which would fail with the stack already full.
for (const pattern of [STACK_OVERFLOW, OUT_OF_MEMORY])
  for (const text of ["", "", "迷宫", "迷宫"]) pattern.test(text);
