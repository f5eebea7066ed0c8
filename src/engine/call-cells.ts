import { NO_NUMBER, type Scenery } from "../trace/trace.ts";
import { currentStep } from "./meter.ts";

interface Locator {
  locate(...args: unknown[]): void;
  callCells(): Int32Array;
}

const FIELD_PAIRS = [
  ["r", "c"],
  ["row", "col"],
  ["row", "column"],
  ["x", "y"],
];

// Taken now, since a sketch may replace them with functions that record steps.
const { getOwnPropertyDescriptor } = Object;
const { round } = Math;

/** Notes which cell each recursive call is about, for searches that do not move the turtle. */
export function createLocator(scenery: Scenery): Locator {
  let entries = new Int32Array(3 * 256);
  let length = 0;

  function note(r: unknown, c: unknown): boolean {
    if (typeof r !== "number" || typeof c !== "number") return false;
    if (length === entries.length) {
      const larger = new Int32Array(length * 2);
      larger.set(entries);
      entries = larger;
    }
    entries[length++] = currentStep();
    entries[length++] = round(r);
    entries[length++] = round(c);
    return true;
  }

  function noteFields(item: unknown): boolean {
    if (typeof item !== "object" || item === null || Array.isArray(item)) return false;
    // A getter would run the sketch's code.
    const read = (key: string): unknown => getOwnPropertyDescriptor(item, key)?.value;
    for (let i = 0; i < FIELD_PAIRS.length; i++)
      if (note(read(FIELD_PAIRS[i][0]), read(FIELD_PAIRS[i][1]))) return true;
    return false;
  }

  /** Takes the first pair of numbers, bare or in an array; else in an object; else a lone number. */
  function locate(...args: unknown[]): void {
    if (!scenery.board) return;
    for (let i = 0; i < args.length; i++) {
      const arg = args[i];
      const isPair = Array.isArray(arg) && arg.length === 2;
      if (isPair ? note(arg[0], arg[1]) : note(arg, args[i + 1])) return;
    }
    for (let i = 0; i < args.length; i++) if (noteFields(args[i])) return;
    for (let i = 0; i < args.length; i++) if (note(args[i], NO_NUMBER)) return;
  }

  return { locate, callCells: (): Int32Array => entries.subarray(0, length) };
}
