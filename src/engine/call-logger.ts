// Fills the log of the calls that a watch asks for. It runs amid the sketch, so it uses no built-in
// that the sketch may have replaced, and like the meter it keeps its state in module variables.
import { Outcome, type CallLog } from "../trace/call-log.ts";
import { LIMITS } from "../trace/limits.ts";
import { currentDepth, currentStep, MOST_STEPS, nextCapacity } from "./meter.ts";
import type { Watch } from "./request.ts";

/** A number stands for its own digits, which saves writing them out for each call. */
export type Shown = string | number;

const FIRST_CAPACITY = 256;
/** The first of the texts, which stands for any that there is no room for. */
const OMITTED = "…";

const { create } = Object;
const { apply } = Reflect;
const { set, slice } = Object.getPrototypeOf(Uint8Array.prototype);
const [Bytes, Words] = [Uint8Array, Uint32Array];

let wanted: Watch["calls"];
let log: CallLog;
let count = 0;
let characters = 0;
let indexes: Record<Shown, number | undefined>;
/** By depth, the entry of each open call, or -1. */
let open: number[];

export function startLog(calls: Watch["calls"]): void {
  wanted = calls;
  log = { texts: [OMITTED], origins: [], ...copyColumns(undefined, FIRST_CAPACITY) };
  count = characters = 0;
  indexes = create(null);
  open = [-1];
}

/** Follows the meter's `enter`. If it returns true, `logArguments` must come next. */
export function beginEntry(): boolean {
  const start = currentStep();
  const isWanted = wanted === "all" || wanted?.[count] === start;
  open[currentDepth()] = isWanted ? count : -1;
  if (!isWanted) return false;
  if (count === log.starts.length)
    log = { ...log, ...copyColumns(log, nextCapacity(count, MOST_STEPS)) };
  log.starts[count++] = start;
  return true;
}

export function logArguments(args: Shown, isWhole: boolean): void {
  const index = (log.args[count - 1] = indexOf(args));
  log.isWhole[count - 1] = isWhole && index > 0 ? 1 : 0;
}

/** Whether the innermost open call is in the log. */
export function isLogged(): boolean {
  return open[currentDepth()] >= 0;
}

/** Precedes the meter's `leave`. The last word counts, as when a `finally` throws after a `return`. */
export function logOutcome(outcome: Outcome, result: Shown = ""): void {
  const entry = open[currentDepth()];
  if (!(entry >= 0)) return;
  log.outcomes[entry] = outcome;
  log.results[entry] = outcome === Outcome.Threw ? 0 : indexOf(result);
}

/** Without the origins, which a language adds. */
export function finishLog(): CallLog {
  const { texts, starts, args, results, outcomes, isWhole } = log;
  const trim = <T>(column: T): T => apply(slice, column, [0, count]);
  return {
    ...{ texts, origins: [], outcomes: trim(outcomes), isWhole: trim(isWhole) },
    ...{ starts: trim(starts), args: trim(args), results: trim(results) },
  };
}

function indexOf(shown: Shown): number {
  const known = indexes[shown];
  if (known !== undefined) return known;
  const { texts } = log;
  if (texts.length >= LIMITS.loggedTexts || characters >= LIMITS.loggedCharacters) return 0;
  characters += (texts[texts.length] = `${shown}`).length;
  return (indexes[shown] = texts.length - 1);
}

type Columns = Omit<CallLog, "texts" | "origins">;

function copyColumns(from: Columns | undefined, capacity: number): Columns {
  function copy<T>(column: T, name: keyof Columns): T {
    if (from) apply(set, column, [from[name]]);
    return column;
  }
  return {
    starts: copy(new Words(capacity), "starts"),
    args: copy(new Words(capacity), "args"),
    results: copy(new Words(capacity), "results"),
    outcomes: copy(new Bytes(capacity), "outcomes"),
    isWhole: copy(new Bytes(capacity), "isWhole"),
  };
}
