// One statement can copy a million items. Charging for that makes a memory accident, or an endless
// loop round something heavy, end like any other: soon, and at the same step on every computer.
import type { Callable } from "./heap-stack.ts";
import { spend, spendOnItems } from "./meter.ts";

/** Small things are covered by the cost of their statement. */
const FREE_ITEMS = 16;
const CHARACTERS_PER_ITEM = 4;
const ITEMS_PER_ENTRY = 8;
const ITEMS_SCANNED_PER_STEP = 16;
/** Up to this length, engines take from the front of an array without moving the rest. */
const QUICK_SHIFT_LENGTH = 16_000;
const HASH_COST = 8;

function itemsIn(value: unknown): number {
  if (Array.isArray(value)) return value.length;
  if (typeof value === "string") return value.length / CHARACTERS_PER_ITEM;
  if (value instanceof Map || value instanceof Set) return value.size * ITEMS_PER_ENTRY;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength / 4;
  return 0;
}

export function made<T>(value: T): T {
  const items = itemsIn(value);
  if (items > FREE_ITEMS) spendOnItems(items);
  return value;
}

type Charge = (receiver: unknown, first: unknown) => void;

function scan(times: number): Charge {
  return (receiver) => spend(Math.floor((itemsIn(receiver) * times) / ITEMS_SCANNED_PER_STEP));
}

function chargeForShift(list: unknown): void {
  const items = itemsIn(list);
  if (items > QUICK_SHIFT_LENGTH) spend(items >>> 8);
}

/** Charged first, since the length is only a wish and can be anything. */
function chargeForLength(_receiver: unknown, source: unknown): void {
  const wish = Object.getOwnPropertyDescriptor(Object(source), "length")?.value;
  if (wish > FREE_ITEMS) spendOnItems(wish);
}

function meter(owner: object, names: string, before?: Charge, isResultNew = false): void {
  for (const name of names.split(" ")) {
    const native = Reflect.get(owner, name) as Callable;
    Reflect.set(owner, name, function (this: unknown, ...args: unknown[]) {
      before?.(this, args[0]);
      const result = Reflect.apply(native, this, args);
      return isResultNew ? made(result) : result;
    });
  }
}

export function installCosts(): void {
  const typedArrays = Object.getPrototypeOf(Uint8Array.prototype);
  meter(Array.prototype, "includes indexOf lastIndexOf reverse copyWithin", scan(1));
  meter(Array.prototype, "fill", scan(4));
  meter(Array.prototype, "sort", scan(64));
  meter(Array.prototype, "shift", chargeForShift);
  meter(Array.prototype, "unshift splice", scan(1 / 8));
  meter(Array.prototype, "slice concat toReversed toSpliced with", undefined, true);
  meter(Array.prototype, "flat join toSorted", scan(32), true);
  meter(Array, "from", chargeForLength, true);
  meter(typedArrays, "fill includes indexOf", scan(1));
  meter(typedArrays, "slice", undefined, true);
  meter(String.prototype, "includes indexOf", scan(1));
  meter(String.prototype, "repeat padStart padEnd split replace replaceAll", undefined, true);
  meter(Object, "keys values entries", () => spend(HASH_COST), true);
  meter(
    JSON,
    "stringify parse",
    (_json, text) => spend(HASH_COST + Math.ceil(itemsIn(text))),
    true,
  );
  meter(Set.prototype, "add", () => spend(HASH_COST));
  meter(Map.prototype, "set", () => spend(HASH_COST));
}
