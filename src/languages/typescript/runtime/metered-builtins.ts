// Built-ins whose work grows with their data pay for the items that they make, read or move. Where
// one call could exhaust the memory, the charge comes before it.
import { spend, spendOnItems } from "../../../engine/meter.ts";
import { chargeForCopy, chargeForEntry, chargeForNew, itemsIn } from "./costs.ts";
import type { Callable } from "./heap-stack.ts";

const READ_PER_STEP = 6;
const CHARACTERS_READ_PER_STEP = 64;
const MOVED_PER_STEP = 64;
const CALL_COST = 4;
const SORTING_COST = 4;

// Taken now, since a sketch may replace them.
const { abs, min } = Math;
const { apply } = Reflect;

type Charge = (receiver: unknown, args: unknown[]) => void;

function fixed(cost: number): Charge {
  return () => spend(cost);
}

function forEachItem(cost: number): Charge {
  return (list) => spend((itemsIn(list) * cost) >>> 0);
}

/** A position as the built-ins read it: from the end if it is negative. */
function indexIn(list: unknown, position: unknown, otherwise: number): number {
  const { length } = list as unknown[];
  if (typeof position !== "number") return otherwise;
  return position < -length ? 0 : position < 0 ? length + position : min(position, length);
}

/** The items after the place of a change all move along. */
function chargeForSplice(list: unknown, [start]: unknown[]): void {
  spend(((itemsIn(list) - indexIn(list, start, 0)) / MOVED_PER_STEP) >>> 0);
}

function chargeForFill(list: unknown, [, start, end]: unknown[]): void {
  const items = indexIn(list, end, (list as unknown[]).length) - indexIn(list, start, 0);
  if (items > 0) spend((items / READ_PER_STEP) >>> 0);
}

/** A search pays for the stretch from where it starts to where it stops. */
function meterSearches(owner: object, itemsPerStep: number): void {
  const indexOf = Reflect.get(owner, "indexOf") as Callable;
  meter(owner, "indexOf includes", undefined, (result: number | boolean, list, args) => {
    const { length } = list as unknown[];
    if (length < itemsPerStep) return;
    const found = result === true ? apply(indexOf, list, args) : result === false ? -1 : result;
    const stop = found === -1 ? length : (found as number);
    spend((abs(stop - indexIn(list, args[1], 0)) / itemsPerStep) >>> 0);
  });
  meter(owner, "lastIndexOf", undefined, (found: number, list, [, from]) => {
    spend((abs(indexIn(list, from, (list as unknown[]).length) - found) / itemsPerStep) >>> 0);
  });
}

function chargeForAdding(table: unknown): void {
  chargeForEntry((table as Set<unknown>).size);
}

function chargeForConcat(list: unknown, others: unknown[]): void {
  chargeForNew(list);
  for (const other of others) if (Array.isArray(other)) chargeForNew(other);
}

function chargeForFlat(list: unknown, [depth = 1]: unknown[]): void {
  if (!Array.isArray(list)) return;
  spendOnItems(list.length * 2);
  if (Number(depth) >= 1) for (const item of list) chargeForFlat(item, [Number(depth) - 1]);
}

/** The length may be only a wish, and can be anything. */
function chargeForSource(_receiver: unknown, [source]: unknown[]): void {
  const wish = Object.getOwnPropertyDescriptor(Object(source), "length")?.value;
  spendOnItems(CALL_COST + (wish > 0 ? wish * 2 : itemsIn(source)));
}

function chargeForJson(_json: unknown, [text]: unknown[]): void {
  spend(CALL_COST * 4 + (typeof text === "string" ? text.length * 3 : 0));
}

function meter(
  owner: object,
  names: string,
  before?: Charge,
  after?: (result: never, receiver: unknown, args: unknown[]) => void,
): void {
  for (const name of names.split(" ")) {
    const native = Reflect.get(owner, name) as Callable;
    const metered = function (this: unknown, ...args: unknown[]): unknown {
      before?.(this, args);
      const result = apply(native, this, args);
      after?.(result as never, this, args);
      return result;
    };
    Object.defineProperties(metered, { name: { value: name }, length: { value: native.length } });
    Reflect.set(owner, name, metered);
  }
}

export function installCosts(): void {
  const arrays = Array.prototype;
  const typedArrays = Object.getPrototypeOf(Uint8Array.prototype);
  for (const lists of [arrays, typedArrays]) {
    meterSearches(lists, READ_PER_STEP);
    meter(lists, "fill", chargeForFill);
    meter(lists, "reverse copyWithin", forEachItem(1 / READ_PER_STEP));
    meter(lists, "sort toSorted join", forEachItem(SORTING_COST), chargeForNew);
    meter(lists, "slice toReversed with", fixed(CALL_COST), chargeForNew);
  }
  meter(arrays, "shift unshift", forEachItem(1 / MOVED_PER_STEP));
  meter(arrays, "splice", chargeForSplice);
  meter(arrays, "toSpliced", fixed(CALL_COST), chargeForNew);
  meter(arrays, "concat", chargeForConcat);
  meter(arrays, "flat", chargeForFlat);
  meter(Array, "from", chargeForSource);

  const strings = String.prototype;
  meterSearches(strings, CHARACTERS_READ_PER_STEP);
  meter(strings, "repeat padStart padEnd replace replaceAll", fixed(CALL_COST), chargeForNew);
  meter(strings, "split", (text) => chargeForCopy(text), chargeForNew);

  meter(Object, "keys values entries", fixed(CALL_COST), (list: unknown[]) => {
    spendOnItems(list.length * 8);
  });
  meter(Object, "assign", (_object, [, ...sources]) => sources.forEach(chargeForCopy));
  meter(JSON, "stringify parse", chargeForJson, chargeForNew);
  meter(Set.prototype, "add", chargeForAdding);
  meter(Map.prototype, "set", chargeForAdding);
}
