// Which cell of the board a sketch's value is about.
import { parseCell, type Cell } from "../maze/grid.ts";
import { isList } from "../turtle/arguments.ts";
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

/** Leaves getters alone, since they would run the sketch's code. */
function read(item: object, key: string): unknown {
  return getOwnPropertyDescriptor(item, key)?.value;
}

/** Reads `[r, c]`, `[r, c, more]`, `"r,c"`, `{ r, c }` and `{ row, col }`. */
export function toCell(item: unknown): Cell | undefined {
  if (typeof item === "string") return parseCell(item);
  if (typeof item !== "object" || item === null) return undefined;
  const cell = isList(item)
    ? [item[0], item[1]]
    : [read(item, "r") ?? read(item, "row"), read(item, "c") ?? read(item, "col")];
  return cell.every(Number.isInteger) ? (cell as Cell) : undefined;
}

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
    for (let i = 0; i < FIELD_PAIRS.length; i++)
      if (note(read(item, FIELD_PAIRS[i][0]), read(item, FIELD_PAIRS[i][1]))) return true;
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
