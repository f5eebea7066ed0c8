import type { Program } from "../../../engine/request.ts";
import type { RuntimeCheck } from "./runtime-checks.ts";
import type { PackedSpans } from "./spans.ts";

export interface CompiledProgram extends Program {
  /** Evaluates to a function of the sketch's names, which gives a function of the `Hooks`. */
  code: string;
  /** The names of ours, such as `forward`, that it mentions. */
  names: string[];
  /** Whether it mentions `globalThis` or `Function`, and so may reach any name. */
  usesGlobalObject: boolean;
  /** Starts every name that the compiler made up, and occurs nowhere in the source. */
  prefix: string;
  runtimeChecks: RuntimeCheck[];
  spans: PackedSpans;
  /** Whether it can be seen to change no built-in. */
  onlyCallsBuiltins: boolean;
  /** False if the sketch has no `try`, so that any error ends the run. */
  catches: boolean;
}

/** The runtime's functions that generated code calls; `$step` in a template stands for `step`. */
export const HOOK_NAMES = [
  "step",
  "enter",
  "leave",
  "locate",
  "raise",
  "unwind",
  "caught",
  "chargeForNew",
  "chargeForCopy",
  "chargeForGrowth",
  "chargeForStore",
  "chargeForFlattening",
  "call",
  "PENDING",
  "heapFunction",
  "drive",
  "generatorFunction",
  "coroutine",
  "delegate",
  "wrapMethod",
  "expose",
  "isWatched",
  "capture",
  "beginCall",
  "logGiven",
  "logResult",
  "callAt",
  "checkValue",
  "checkOperands",
  "secondOperand",
  "checkItem",
  "normaliseAnswer",
] as const;

export type Hooks = Record<(typeof HOOK_NAMES)[number], unknown>;

/** Built-ins that the runtime can run on the heap when their callback lives there. */
export const CALLBACK_TAKERS = new Set(
  `decorate forEach map filter some every find findIndex findLast findLastIndex reduce reduceRight
   flatMap`.split(/\s+/),
);
