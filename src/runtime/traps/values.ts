// The tests that need no more than a glance at a value.
import type { Sentry } from "../../compile/program.ts";
import { isArray, isTable, type Finding, type Test } from "./finding.ts";

const MOST_SCANNED = 200;

/** No step pays for comparing every two items, so a run gets only so many. */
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

/** The sentry's `detail` says whether both operands may be typed text. */
function areBothDigits(a: unknown, b: unknown, { detail }: Sentry): boolean {
  return !!detail && isDigits(a) && isDigits(b);
}

/** Whether two of the numbers come in another order as text. */
function missorted(list: unknown): Finding {
  if (!isArray(list)) return false;
  const areRows = isArray(list[0]);
  for (let i = 0; i < list.length && i < MOST_SCANNED; i++) {
    const number: unknown = areRows && isArray(list[i]) ? list[i][0] : list[i];
    if (typeof number !== "number") return "innocent";
    for (let j = 0; j < i; j++) {
      const earlier: number = areRows ? list[j][0] : list[j];
      if (earlier < number !== `${earlier}` < `${number}`)
        return areRows ? { fix: undefined } : true;
    }
  }
  return (sortedItemsLeft -= list.length) < 0 && "innocent";
}

export const VALUE_TESTS = {
  array: (value) => isArray(value),
  sequence: (value) => isArray(value) || typeof value === "string",
  table: (value) => isTable(value),
  collection: (value) => isArray(value) || typeof value === "string" || isTable(value),
  function: (value) => typeof value === "function",
  negative: (value) => typeof value === "number" && value < 0,
  missing: (value) => value === undefined,
  emptyArray: (value) => (value ? isArray(value) && value.length === 0 : "innocent"),
  allEmpty: (list) =>
    isArray(list) && list.length > 0 && !(0 in list) && !(list.length - 1 in list),
  otherNumber: (value, _, { detail }) =>
    value === detail ? "innocent" : typeof value === "number",
  digits: (value) => isDigits(value),
  missorted,
  bothArrays: (a, b) => isArray(a) && isArray(b),
  negativeRemainder: (a, b) =>
    typeof a === "number" && a < 0 && typeof b === "number" && b > 0 && a % b !== 0,
  notADirection: (a) => typeof a === "number" && a !== (a & 3),
  addedText: (a, b, sentry) => isMixed(a, b) || areBothDigits(a, b, sentry),
  equatedText: (a, b) => isMixed(a, b),
  orderedText: (a, b, sentry) =>
    areBothDigits(a, b, sentry) && (a as string) < (b as string) !== Number(a) < Number(b),
} satisfies Record<string, Test>;
