// Tells whether a run has changed any object that the next run in its realm could reach.
import { StudentError } from "../../../messages/message.ts";
import { Coroutine } from "./coroutine.ts";

interface ObjectState {
  object: object;
  prototype: object | null;
  wasExtensible: boolean;
  keys: PropertyKey[];
  /** Absent for a plain method, of which there are too many to read the name and length of each. */
  properties?: PropertyDescriptor[];
}

// Taken now, since a sketch may replace them.
const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;
const { add } = Set.prototype;

/** The globals, and one of each thing whose prototype no global leads to. */
function findRoots(): unknown[] {
  const iterators = [[].values(), new Map().keys(), new Set().keys(), ""[Symbol.iterator]()];
  const helper = ([].values() as { drop?(count: number): object }).drop?.(0);
  const ours = [StudentError, Coroutine];
  return [globalThis, function* () {}, "".matchAll(/^/g), helper, ...iterators, ...ours];
}

/** Returns a test of whether everything is still as it is now. */
export function takeInventory(): () => boolean {
  // This one is first, because reading any other's descriptors would go through it.
  const objects = new Set<object>([Object.prototype]);
  const reach = (value: unknown): void => {
    if (typeof value === "function" || (typeof value === "object" && value))
      add.call(objects, value);
  };
  findRoots().forEach(reach);

  const states: ObjectState[] = [];
  // The loop also reaches the objects that are added while it runs.
  for (const object of objects) {
    const keys = ownKeys(object);
    const isMethod = typeof object === "function" && keys.length === 2;
    const properties = isMethod
      ? undefined
      : keys.map((key) => getOwnPropertyDescriptor(object, key)!);
    const prototype = getPrototypeOf(object);
    states.push({ object, prototype, wasExtensible: isExtensible(object), keys, properties });
    reach(prototype);
    properties?.forEach(({ value, get, set }) => reach(value ?? get ?? set));
  }

  return () => {
    for (let i = 0; i < states.length; i++) if (!isAsListed(states[i])) return false;
    return true;
  };
}

function isAsListed({ object, prototype, wasExtensible, keys, properties }: ObjectState): boolean {
  if (getPrototypeOf(object) !== prototype || isExtensible(object) !== wasExtensible) return false;
  const keysNow = ownKeys(object);
  if (keysNow.length !== keys.length) return false;
  for (let i = 0; i < keys.length; i++) if (keysNow[i] !== keys[i]) return false;
  if (!properties) return true;
  for (let i = 0; i < keys.length; i++)
    if (!areSame(getOwnPropertyDescriptor(object, keys[i])!, properties[i])) return false;
  return true;
}

function areSame(a: PropertyDescriptor, b: PropertyDescriptor): boolean {
  return (
    is(a.value, b.value) &&
    a.get === b.get &&
    a.set === b.set &&
    a.writable === b.writable &&
    a.enumerable === b.enumerable &&
    a.configurable === b.configurable
  );
}
