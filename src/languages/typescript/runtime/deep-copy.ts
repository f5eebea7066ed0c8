// The host's `structuredClone` will not do: it recurses on the native stack, and nothing would
// charge for it.
import { StudentError } from "../../../messages/message.ts";
import { describeValue } from "../../../turtle/describe.ts";

/** What an object costs to copy, counted in items, before its contents. */
const ITEMS_PER_OBJECT = 24;
const ITEMS_PER_ENTRY = 8;

// Taken before they are metered.
const { set: remember } = Map.prototype;
const { keys } = Object;

type Charge = (items: number) => void;

/** Copies plain data, keeping cycles and shared parts. `charge` is called before each piece of work. */
export function deepCopy<T>(original: T, charge: Charge = () => {}): T {
  const copies = new Map<object, object>();

  function copyOf(value: unknown): unknown {
    if (typeof value === "function" || typeof value === "symbol") {
      throw new StudentError("run.notCopyable", { value: describeValue(value) });
    }
    if (typeof value !== "object" || value === null) return value;
    let copy = copies.get(value);
    if (!copy) {
      charge(ITEMS_PER_OBJECT + sizeOf(value));
      remember.call(copies, value, (copy = shellOf(value)));
    }
    return copy;
  }

  const result = copyOf(original) as T;
  // The loop also reaches the entries that are added while it runs.
  for (const [value, copy] of copies) fill(copy, value, copyOf, charge);
  return result;
}

/**
 * Copies what a check hands to a sketch. No two parts of the copy are one object, so a grid that the
 * check wrote as `Array(3).fill(row)` has rows of its own.
 */
export function unshare<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  const copy = shellOf(value);
  fill(copy, value, unshare, () => {});
  return copy as T;
}

function fill(
  copy: object,
  value: object,
  copyOf: (part: unknown) => unknown,
  charge: Charge,
): void {
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) {
      if (i in value) (copy as unknown[])[i] = copyOf(value[i]);
    }
  } else if (value instanceof Map) {
    for (const [key, item] of value) remember.call(copy, copyOf(key), copyOf(item));
  } else if (value instanceof Set) {
    for (const item of value) (copy as Set<unknown>).add(copyOf(item));
  } else if (!ArrayBuffer.isView(value)) {
    const names = keys(value);
    charge(names.length * ITEMS_PER_ENTRY);
    for (const name of names) Reflect.set(copy, name, copyOf(Reflect.get(value, name)));
  }
}

function sizeOf(value: object): number {
  if (value instanceof Map || value instanceof Set) return value.size * ITEMS_PER_ENTRY;
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength / 8;
  return Array.isArray(value) ? value.length : 0;
}

/** A copy that still lacks whatever can hold other objects. */
function shellOf(value: object): object {
  if (Array.isArray(value)) return new Array(value.length);
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  if (value instanceof Date) return new Date(value);
  if (value instanceof RegExp) return new RegExp(value);
  if (value instanceof Error) return new Error(value.message);
  if (value instanceof DataView) return new DataView(value.buffer.slice(0));
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) {
    return (value as Uint8Array).slice(0);
  }
  return {};
}
