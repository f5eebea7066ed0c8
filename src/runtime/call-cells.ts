import type { Scenery } from "../trace/trace.ts";
import { currentStep } from "./meter.ts";

interface Locator {
  locate(...args: unknown[]): void;
  callCells(): Int32Array;
}

/** Notes which cell each recursive call is about, for searches that do not move the turtle. */
export function createLocator(scenery: Scenery): Locator {
  let entries = new Int32Array(3 * 256);
  let length = 0;

  function note(r: unknown, c: unknown): boolean {
    if (!Number.isInteger(r) || !Number.isInteger(c)) return false;
    if (length === entries.length) {
      const larger = new Int32Array(length * 2);
      larger.set(entries);
      entries = larger;
    }
    entries[length++] = currentStep();
    entries[length++] = r as number;
    entries[length++] = c as number;
    return true;
  }

  /** The cell is the first pair of whole numbers among the arguments, bare or in an array. */
  function locate(...args: unknown[]): void {
    if (!scenery.board) return;
    for (let i = 0; i < args.length; i++) {
      const arg = args[i];
      const isPair = Array.isArray(arg) && arg.length === 2;
      if (isPair ? note(arg[0], arg[1]) : note(arg, args[i + 1])) return;
    }
  }

  return { locate, callCells: (): Int32Array => entries.subarray(0, length) };
}
