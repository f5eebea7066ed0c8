// Built-ins whose work grows with their data. Where one call could exhaust the memory, the charge
// comes before it.
import { chargeForEntry, copied, itemsIn, made } from "./costs.ts";
import type { Callable } from "./heap-stack.ts";
import { spend, spendOnItems } from "./meter.ts";

const ITEMS_SCANNED_PER_STEP = 8;
/** Up to this length, engines take from the front of an array without moving the rest. */
const QUICK_SHIFT_LENGTH = 10_000;
const CALL_COST = 4;

type Charge = (receiver: unknown, args: unknown[]) => void;

function scan(times: number): Charge {
  return (receiver) => spend(Math.floor((itemsIn(receiver) * times) / ITEMS_SCANNED_PER_STEP));
}

function fixed(cost: number): Charge {
  return () => spend(cost);
}

function chargeForShift(list: unknown): void {
  const items = itemsIn(list);
  if (items > QUICK_SHIFT_LENGTH) spend(items >>> 4);
}

function chargeForAdding(table: unknown): void {
  chargeForEntry((table as Set<unknown>).size);
}

function chargeForConcat(list: unknown, others: unknown[]): void {
  made(list);
  for (const other of others) if (Array.isArray(other)) made(other);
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
  before: Charge,
  after?: (result: never) => void,
): void {
  for (const name of names.split(" ")) {
    const native = Reflect.get(owner, name) as Callable;
    const metered = function (this: unknown, ...args: unknown[]): unknown {
      before(this, args);
      const result = Reflect.apply(native, this, args);
      after?.(result as never);
      return result;
    };
    Object.defineProperties(metered, { name: { value: name }, length: { value: native.length } });
    Reflect.set(owner, name, metered);
  }
}

export function installCosts(): void {
  const arrays = Array.prototype;
  meter(arrays, "includes indexOf lastIndexOf", scan(2));
  meter(arrays, "reverse copyWithin fill", scan(2));
  meter(arrays, "sort toSorted join", scan(32), made);
  meter(arrays, "shift", chargeForShift);
  meter(arrays, "unshift splice", scan(1 / 4));
  meter(arrays, "slice toReversed toSpliced with", fixed(CALL_COST), made);
  meter(arrays, "concat", chargeForConcat);
  meter(arrays, "flat", chargeForFlat);
  meter(Array, "from", chargeForSource);

  const typedArrays = Object.getPrototypeOf(Uint8Array.prototype);
  meter(typedArrays, "fill includes indexOf reverse", scan(1));
  meter(typedArrays, "sort", scan(32));
  meter(typedArrays, "slice", fixed(CALL_COST), made);

  const strings = String.prototype;
  meter(strings, "includes indexOf lastIndexOf startsWith endsWith", scan(1 / 2));
  meter(strings, "repeat padStart padEnd replace replaceAll", fixed(CALL_COST), made);
  meter(strings, "split", (text) => copied(text), made);

  meter(Object, "keys values entries", fixed(CALL_COST), (list: unknown[]) => {
    spendOnItems(list.length * 8);
  });
  meter(Object, "assign", (_object, [, ...sources]) => sources.forEach(copied));
  meter(JSON, "stringify parse", chargeForJson, made);
  meter(Set.prototype, "add", chargeForAdding);
  meter(Map.prototype, "set", chargeForAdding);
}
