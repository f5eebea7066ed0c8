// One statement can copy a million items. Charging for that makes a memory accident, or an endless
// loop round something heavy, end like any other: soon, and at the same step on every computer.
import { halt, spend, spendOnItems } from "../../../engine/meter.ts";
import { LIMITS } from "../../../trace/limits.ts";

const CHARACTERS_PER_ITEM = 4;
const BYTES_PER_ITEM = 6;
const ITEMS_PER_ENTRY = 8;
const ITEMS_PER_BUFFER = 50;
const ITEMS_PER_FIELD = 16;
const JOINING_COST = 8;
const CHARACTERS_COPIED_PER_STEP = 64;
const COPYING_COST = 1.5;

/** A table with an entry for each square of a 1001×1001 maze is quick. Larger ones get slow. */
const QUICK_TABLE_SIZE = 1_010_000;
const ENTRY_COST = 4;
const LARGE_TABLE_COST = 500;
/** Counting an object's keys is slow, so it is done only once in this many writes. */
const WRITES_BETWEEN_COUNTS = QUICK_TABLE_SIZE + 1000;
/** Longer than an array of the largest maze's squares. Engines may keep such a one as a table. */
const LONG_ARRAY = 2 ** 22;
const LONG_ARRAY_COST = 30;

/** In items of 64 bits. Big integers have no length to read, but it is quick to see if one fits. */
const BIG_SIZES = [2, 5, 8, 11, 14, 17].map((power) => 2 ** power);

const { asIntN } = BigInt;
const { keys } = Object;
const { isArray } = Array;
const { isView } = ArrayBuffer;

export function itemsIn(value: unknown): number {
  if (Array.isArray(value)) return value.length;
  if (typeof value === "string") return value.length / CHARACTERS_PER_ITEM;
  if (value instanceof Map || value instanceof Set) return (value.size + 2) * ITEMS_PER_ENTRY;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) {
    return ITEMS_PER_BUFFER + value.byteLength / BYTES_PER_ITEM;
  }
  return 0;
}

/** Charges for a new value. */
export function chargeForNew<T>(value: T): T {
  if (typeof value === "string" && value.length > LIMITS.textLength) halt("memory");
  spendOnItems(itemsIn(value));
  return value;
}

/** Charges for a value that is about to be taken apart, item by item. */
export function chargeForCopy<T>(value: T): T {
  if (typeof value === "string") spendOnItems(value.length);
  else if (typeof value !== "object" || value === null) return value;
  else if (Symbol.iterator in value) spendOnItems(itemsIn(value) * COPYING_COST);
  else spendOnItems(keys(value).length * ITEMS_PER_FIELD);
  return value;
}

/** Charges for the result of an operator. Engines join two strings without copying either. */
export function chargeForGrowth<T>(value: T): T {
  if (typeof value === "string") {
    if (value.length > LIMITS.textLength) halt("memory");
    spend(JOINING_COST);
  } else if (typeof value === "bigint") {
    chargeForBigInteger(value);
  }
  return value;
}

function chargeForBigInteger(value: bigint): void {
  const size = BIG_SIZES.findLast((items) => asIntN(items * 64 + 1, value) !== value);
  if (size === BIG_SIZES.at(-1)) halt("memory");
  spendOnItems(size ?? 2);
}

/** Charges for storing something in a `Map`, a `Set` or an object. */
export function chargeForEntry(tableSize: number): void {
  spend(tableSize <= QUICK_TABLE_SIZE ? ENTRY_COST : LARGE_TABLE_COST);
}

let writes = 0;
let lastKeyCount = 0;
/** For each variable that is added to, the length of its text when it was last read. */
let flatLengths: number[] = [];

export function resetCosts(): void {
  writes = lastKeyCount = 0;
  flatLengths = [];
}

/** Charges for `table[key] = …`. */
export function chargeForStore<T>(table: T): T {
  if (isArray(table)) {
    if (table.length > LONG_ARRAY) spend(LONG_ARRAY_COST);
  } else if (table && !isView(table)) {
    if (++writes % WRITES_BETWEEN_COUNTS === 0) lastKeyCount = keys(table).length;
    chargeForEntry(lastKeyCount);
  }
  return table;
}

/** Charges for reading a text that has grown, which is when engines copy its pieces into one. */
export function chargeForFlattening<T>(variable: number, value: T): T {
  if (typeof value === "string" && value.length !== flatLengths[variable]) {
    flatLengths[variable] = value.length;
    spend((value.length / CHARACTERS_COPIED_PER_STEP) >>> 0);
  }
  return value;
}
