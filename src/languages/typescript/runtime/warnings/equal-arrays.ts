// Finds two arrays with the same contents, which `===` and `includes` treat as different.
import { isArray, type TestResult } from "./values.ts";

const { apply, getOwnPropertyDescriptor, ownKeys } = Reflect;
const { forEach: eachOfSet, has: isInSet } = Set.prototype;
const { forEach: eachOfMap, has: isInMap } = Map.prototype;

const DEEPEST = 3;
const LONGEST_CELL = 3;
const COST_OF_OBJECT = 20;

/** These comparisons are not charged to the sketch's steps, so they have a limit of their own. */
const MOST_COMPARISONS = 2_000_000;
let comparisonsLeft = MOST_COMPARISONS;

export function renewComparisons(): void {
  comparisonsLeft = MOST_COMPARISONS;
}

export function equalArrays(a: unknown, b: unknown): TestResult {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  // Code that sometimes meets the very same array is asking about identity, and rightly.
  if (a === b) return "correct";
  return !(isArray(a) && a.length < 2) && areAlike(a, b, 0) && confirm(a);
}

export function hasEqualArray(list: unknown, sought: unknown): TestResult {
  if (typeof sought !== "object" || !sought || comparisonsLeft < 0) return false;
  if (isArray(sought) && (sought.length > LONGEST_CELL || sought.length < 2)) return false;
  let hasEqual = false;
  const compare = (_: unknown, item: unknown): void =>
    void (hasEqual ||= areAlike(item, sought, 0));
  if (isArray(list)) {
    for (let i = 0; i < list.length; i++) {
      if (list[i] === sought) return false;
      compare(i, list[i]);
    }
  } else if (list instanceof Set && !apply(isInSet, list, [sought]))
    apply(eachOfSet, list, [compare]);
  else if (list instanceof Map && !apply(isInMap, list, [sought]))
    apply(eachOfMap, list, [compare]);
  return hasEqual && confirm(sought);
}

/** The fix compares a row and a column, so it suits nothing but a pair. */
function confirm(value: object): TestResult {
  const isPair = isArray(value) && value.length === 2 && typeof value[0] !== "object";
  return isPair || { fix: undefined };
}

function areAlike(a: unknown, b: unknown, depth: number): boolean {
  if (--comparisonsLeft < 0) return false;
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || depth > DEEPEST) return false;
  if (!isArray(a) || !isArray(b)) return areSameCell(a, b);
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (!areAlike(a[i], b[i], depth + 1)) return false;
  return true;
}

/** Objects such as `{ r, c }`. Any with more to them may well be told apart on purpose. */
function areSameCell(a: object, b: object): boolean {
  const keys = ownKeys(a);
  comparisonsLeft -= COST_OF_OBJECT + keys.length;
  const isShared = (key: PropertyKey): boolean => {
    const value: unknown = getOwnPropertyDescriptor(a, key)!.value;
    return typeof value === "number" && value === getOwnPropertyDescriptor(b, key)?.value;
  };
  return keys.length === 2 && isShared(keys[0]) && isShared(keys[1]) && ownKeys(b).length === 2;
}
