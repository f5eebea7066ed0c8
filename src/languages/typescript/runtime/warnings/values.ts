// The form of a test of values, and the simple tests.
import type { RuntimeCheck } from "../../compiler/runtime-checks.ts";
import type { Warning } from "../../../../trace/trace.ts";

/**
 * `true` confirms the check's warning, and an object confirms it with changes. `false` means "not
 * this time". "correct" means that the code is right, and withdraws an earlier warning.
 */
export type TestResult = boolean | "correct" | Partial<Warning>;

/**
 * Tests a value, or two operands. It runs in the middle of the sketch, so it must not call
 * a built-in that is metered or that the sketch may have replaced.
 */
export type Test = (first: unknown, second: unknown, check: RuntimeCheck) => TestResult;

export const { isArray } = Array;

function isSetOrMap(value: unknown): value is Set<unknown> | Map<unknown, unknown> {
  return value instanceof Set || value instanceof Map;
}

const MOST_SCANNED = 200;

/** Comparing every two items is not charged to the sketch's steps, so it has a limit of its own. */
const MOST_SORTED_ITEMS = 5000;
let sortedItemsLeft = MOST_SORTED_ITEMS;

export function renewSortedItems(): void {
  sortedItemsLeft = MOST_SORTED_ITEMS;
}

function isDigits(value: unknown): boolean {
  return typeof value === "string" && value.length < 20 && /^\s*-?\d+(\.\d+)?\s*$/.test(value);
}

function isMixed(a: unknown, b: unknown): boolean {
  return typeof a === "number" ? isDigits(b) : typeof b === "number" && isDigits(a);
}

/** `detail` says whether both operands may come from `input` or `split`. */
function areBothDigits(a: unknown, b: unknown, { detail }: RuntimeCheck): boolean {
  return !!detail && isDigits(a) && isDigits(b);
}

/** Whether two of the numbers come in another order as text. */
function missorted(list: unknown): TestResult {
  if (!isArray(list)) return false;
  const areRows = isArray(list[0]);
  for (let i = 0; i < list.length && i < MOST_SCANNED; i++) {
    const number: unknown = areRows && isArray(list[i]) ? list[i][0] : list[i];
    if (typeof number !== "number") return "correct";
    for (let j = 0; j < i; j++) {
      const earlier: number = areRows ? list[j][0] : list[j];
      if (earlier < number !== `${earlier}` < `${number}`)
        return areRows ? { fix: undefined } : true;
    }
  }
  return (sortedItemsLeft -= list.length) < 0 && "correct";
}

export const VALUE_TESTS = {
  array: (value) => isArray(value),
  sequence: (value) => isArray(value) || typeof value === "string",
  setOrMap: (value) => isSetOrMap(value),
  collection: (value) => isArray(value) || typeof value === "string" || isSetOrMap(value),
  function: (value) => typeof value === "function",
  negative: (value) => typeof value === "number" && value < 0,
  missing: (value) => value === undefined,
  emptyArray: (value) => (value ? isArray(value) && value.length === 0 : "correct"),
  allEmpty: (list) =>
    isArray(list) && list.length > 0 && !(0 in list) && !(list.length - 1 in list),
  otherNumber: (value, _, { detail }) => (value === detail ? "correct" : typeof value === "number"),
  digits: (value) => isDigits(value),
  missorted,
  bothArrays: (a, b) => isArray(a) && isArray(b),
  negativeRemainder: (a, b) =>
    typeof a === "number" && a < 0 && typeof b === "number" && b > 0 && a % b !== 0,
  notADirection: (a) => typeof a === "number" && a !== (a & 3),
  addedText: (a, b, check) => isMixed(a, b) || areBothDigits(a, b, check),
  equatedText: (a, b) => isMixed(a, b),
  orderedText: (a, b, check) =>
    areBothDigits(a, b, check) && (a as string) < (b as string) !== Number(a) < Number(b),
} satisfies Record<string, Test>;
