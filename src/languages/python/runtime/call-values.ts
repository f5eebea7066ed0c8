// Writes what calls are given and give back into the log, in a run that is watched. Running Python
// for this would be slow, and would give later objects other addresses, on which the order of a
// set depends. So frames and the common types are read straight from the interpreter's memory.
import {
  beginEntry,
  isLogged,
  logArguments,
  logOutcome,
  type Shown,
} from "../../../engine/call-logger.ts";
import type { Watch } from "../../../engine/request.ts";
import { Outcome, SEPARATOR } from "../../../trace/call-log.ts";
import { LIMITS } from "../../../trace/limits.ts";
import type { CPython, Pointer } from "./cpython.ts";
import { createPreview } from "./preview.ts";
import { Reference, type Values } from "./values.ts";

// In words, within CPython's `PyThreadState` and `_PyInterpreterFrame`.
const CURRENT_FRAME = 13;
const [PREVIOUS, OWNER, LOCALS] = [1, 9, 10];
/** An owner from this one on marks a frame that stands for C code. */
const OWNED_BY_INTERPRETER = 3;
/** The low bits of a local variable are flags. */
const ADDRESS_BITS = ~3;

/** How to read the arguments of one function, as `describe_parameters` in running.py gives it. */
export interface Parameters {
  /** The local variables to show, in order. `prefix` is "*" for those that are spread out. */
  shown: [index: number, prefix: string][];
  /** Whether it is a method or a generator, which depend on more than their arguments. */
  hasOtherInputs: boolean;
}

/** The code of the caller, and the instruction in it that made the call. */
export type Origin = [code: Reference, offset: number];

interface ValueLogger {
  /** Follows the meter's `enter`. */
  logCall(parameters: Parameters): void;
  logResult(value: Pointer, hasYielded: boolean): void;
  origins: Origin[];
}

export function createValueLogger(
  python: CPython,
  values: Values,
  { calls, valueLength: room = LIMITS.previewLength }: Watch,
  previewInPython: (value: Pointer, room: number) => string,
): ValueLogger {
  const { c } = python;
  const { at } = values;
  const [NONE, CELL] = [values.none(), python.addressOf("PyCell_Type")];
  const preview = createPreview(python, values, room, previewInPython);
  const thread = c._PyThreadState_Get();
  const origins: Origin[] = [];

  function readLocal(frame: Pointer, index: number): Pointer {
    const value = at(frame, LOCALS + index) & ADDRESS_BITS;
    // A variable that an inner function uses lives in a cell.
    return value && at(value, 1) === CELL ? at(value, 2) : value;
  }

  function noteOrigin(frame: Pointer): void {
    let caller = at(frame, PREVIOUS);
    while (((at(caller, OWNER) >>> 16) & 0xff) >= OWNED_BY_INTERPRETER)
      caller = at(caller, PREVIOUS);
    const code = new Reference(c._PyUnstable_InterpreterFrame_GetCode(caller));
    origins.push([code, c._PyUnstable_InterpreterFrame_GetLasti(caller)]);
  }

  function logCall({ shown, hasOtherInputs }: Parameters): void {
    if (!beginEntry()) return;
    const frame = at(thread, CURRENT_FRAME);
    if (calls !== "all") noteOrigin(frame);
    let isWhole = !hasOtherInputs;
    let text: Shown | undefined;
    function add(prefix: string, value: Pointer): void {
      const piece = preview(value);
      // An object without a `__repr__` looks like every other of its class.
      if (typeof piece === "string" && (piece.length > room || /<.*\w>/.test(piece)))
        isWhole = false;
      if (text === undefined) text = prefix ? prefix + piece : piece;
      else text = text + SEPARATOR + prefix + piece;
    }

    for (const [index, prefix] of shown) {
      const value = readLocal(frame, index);
      // A generator may have deleted it, or put something else in the place of its `*args`.
      if (!value) continue;
      if (prefix === "*" && values.measure(value).isSequence)
        for (const item of values.listItems(value)) add("", item);
      else if (prefix !== "**" || values.measure(value).length > 0) add(prefix, value);
    }
    logArguments(text ?? "", isWhole);
  }

  function logResult(value: Pointer, hasYielded: boolean): void {
    if (!isLogged()) return;
    const returned = value === NONE ? Outcome.ReturnedNothing : Outcome.Returned;
    logOutcome(hasYielded ? Outcome.Yielded : returned, preview(value));
  }

  return { logCall, logResult, origins };
}
