import type { Place, Site } from "../trace/trace.ts";

/** A stretch of generated code, and the source that it came from. */
export interface Span {
  from: number;
  to: number;
  place: Place;
}

/** A compiled sketch. `code` evaluates to a function that takes the `Hooks` and runs it. */
export interface Program {
  source: string;
  code: string;
  /** Starts every name that the compiler made up, and occurs nowhere in the source. */
  prefix: string;
  sites: Site[];
  /** Outer spans come before the spans inside them. */
  spans: Span[];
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
  "keyed",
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
] as const;

export type Hooks = Record<(typeof HOOK_NAMES)[number], unknown>;
