// Writes what calls are given and give back into the log, in a run that is watched.
import {
  beginEntry,
  isLogged,
  logArguments,
  logOutcome,
  type Shown,
} from "../../../engine/call-logger.ts";
import { unmetered } from "../../../engine/meter.ts";
import type { Watch } from "../../../engine/request.ts";
import { Outcome, SEPARATOR, type CallLog } from "../../../trace/call-log.ts";
import { LIMITS } from "../../../trace/limits.ts";
import { formatValue } from "./format.ts";
import { withOwnBuiltins } from "./realm.ts";

let room = 0;
/** Absent unless the watch names its calls. */
let origins: CallLog["origins"] | undefined;
/** The call expression whose arguments have just been worked out. */
let [originFrom, originTo] = [0, 0];
let isWhole = true;

/** Returns the list that the origins will be added to. */
export function startLoggingValues({ calls, valueLength }: Watch): CallLog["origins"] {
  room = valueLength ?? LIMITS.previewLength;
  origins = calls === "all" ? undefined : [];
  originFrom = originTo = 0;
  return origins ?? [];
}

/** Stands round the last argument of a call, which is the last thing to run before it begins. */
export function callAt<T>(from: number, to: number, value: T): T {
  originFrom = from;
  originTo = to;
  return value;
}

/** Returns whether the call that has just begun is wanted. */
export function beginCall(): boolean {
  const isWanted = beginEntry();
  if (isWanted && origins) origins[origins.length] = [originFrom, originTo];
  // A callback has no expression of its own, and must not be given an earlier one.
  originFrom = originTo = 0;
  return isWanted;
}

/** `hasOtherInputs`: it also depends on `this`, or on where a generator had got to. */
export function logGiven(hasOtherInputs: boolean, args: ArrayLike<unknown>): void {
  isWhole = !hasOtherInputs;
  let text: Shown = args.length > 0 ? show(args[0]) : "";
  for (let i = 1; i < args.length; i++) text = `${text}${SEPARATOR}${show(args[i])}`;
  logArguments(text, isWhole);
}

export function logResult<T>(value: T, hasYielded = false): T {
  if (!isLogged()) return value;
  const returned = value === undefined ? Outcome.ReturnedNothing : Outcome.Returned;
  logOutcome(hasYielded ? Outcome.Yielded : returned, show(value));
  return value;
}

function show(value: unknown): Shown {
  if (typeof value === "number") return value;
  if (value === undefined || typeof value === "boolean") return `${value}`;
  const text = unmetered(() => withOwnBuiltins(() => formatValue(value, room)));
  // Two functions can have one name.
  if (text.length > room || typeof value === "function") isWhole = false;
  return text;
}
