import type { Site, Warning } from "../trace/trace.ts";
import type { PackedSpans } from "./spans.ts";

/** What each test is shown: a node's value, its two operands, or the parts of a read that missed. */
export const SENTRY_FORMS = {
  array: "value",
  sequence: "value",
  table: "value",
  collection: "value",
  function: "value",
  missing: "value",
  negative: "value",
  emptyArray: "value",
  allEmpty: "value",
  otherNumber: "value",
  digits: "value",
  missorted: "value",
  notADirection: "value",
  member: "value",
  twins: "operands",
  twinInside: "operands",
  bothArrays: "operands",
  negativeRemainder: "operands",

  addedText: "operands",
  equatedText: "operands",
  orderedText: "operands",
  store: "operands",
  storeInRow: "operands",
  update: "operands",
  read: "item",
  readNought: "item",
} as const;

export type SentryTest = keyof typeof SENTRY_FORMS;

/** A warning that holds only if a test of values, made during the run, says so. */
export interface Sentry {
  test: SentryTest;
  /** Whatever else the test needs to know about the code. */
  detail?: string | number;
  /** What it finds is about to be an error, so it words that error instead of warning. */
  isFatal?: boolean;
  warning: Warning;
}

/** A compiled sketch. `code` evaluates to a function that takes the `Hooks` and runs it. */
export interface Program {
  source: string;
  code: string;
  /** Starts every name that the compiler made up, and occurs nowhere in the source. */
  prefix: string;
  sites: Site[];
  sentries: Sentry[];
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
  "keyed",
  "opened",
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
