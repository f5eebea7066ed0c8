import type { Site } from "../../../trace/trace.ts";
import type { RuntimeCheck } from "./runtime-checks.ts";
import type { PackedSpans } from "./spans.ts";

/** A compiled sketch. `code` evaluates to a function that takes the `Hooks` and runs it. */
export interface Program {
  source: string;
  code: string;
  /** Starts every name that the compiler made up, and occurs nowhere in the source. */
  prefix: string;
  sites: Site[];
  runtimeChecks: RuntimeCheck[];
  spans: PackedSpans;
  /** The only globals that it can reach. Absent if it may reach others, or change a built-in. */
  onlyNames?: string[];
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
  "made",
  "copied",
  "grown",
  "storedIn",
  "flattened",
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
  "result",
  "look",
  "both",
  "second",
  "item",
  "respell",
] as const;

export type Hooks = Record<(typeof HOOK_NAMES)[number], unknown>;
