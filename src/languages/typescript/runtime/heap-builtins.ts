// Generator versions of the built-ins that take a callback, so that a recursion passing through
// them stays on the heap. They are not calls of the sketch's, and do not count towards its depth.
import { call, findBody, PENDING, setBody, type Call, type Callable } from "./heap-stack.ts";

type Version = (list: unknown[], callback: unknown, rest: unknown[]) => Call;

export function* invoke(callee: unknown, receiver: unknown, ...args: unknown[]): Call {
  const result = call(callee, receiver, ...args);
  return result === PENDING ? yield : result;
}

interface Visit {
  /** Sees each result of the callback, and returns whether to stop. */
  each?: (result: unknown, item: unknown, index: number) => unknown;
  /** Gives the method's result, from the index and the item stopped at, or from -1. */
  finish?: (index: number, item?: unknown) => unknown;
  withHoles?: boolean;
  backwards?: boolean;
}

function* visit(list: unknown[], callback: unknown, receiver: unknown, how: Visit): Call {
  const { each, finish, withHoles, backwards } = how;
  const { length } = list;
  for (let n = 0; n < length; n++) {
    const index = backwards ? length - 1 - n : n;
    if (!withHoles && !(index in list)) continue;
    const item = list[index];
    let result = call(callback, receiver, item, index, list);
    if (result === PENDING) result = yield;
    if (each?.(result, item, index)) return finish?.(index, item);
  }
  return finish?.(-1);
}

function visiting(plan: (list: unknown[]) => Visit): Version {
  return (list, callback, rest) => visit(list, callback, rest[0], plan(list));
}

/** An empty array of the same class, as `map` and `filter` make. */
function emptyLike(list: unknown[]): unknown[] {
  return Array.prototype.slice.call(list, 0, 0);
}

function finder(wanted: "item" | "index", backwards: boolean): Version {
  const finish = (index: number, item?: unknown): unknown => (wanted === "index" ? index : item);
  return visiting(() => ({ each: Boolean, finish, withHoles: true, backwards }));
}

function reducer(backwards: boolean): Version {
  return function* (list, callback, initial) {
    let [total] = initial;
    let hasTotal = initial.length > 0;
    const { length } = list;
    for (let n = 0; n < length; n++) {
      const i = backwards ? length - 1 - n : n;
      if (!(i in list)) continue;
      total = hasTotal ? yield* invoke(callback, undefined, total, list[i], i, list) : list[i];
      hasTotal = true;
    }
    if (!hasTotal) throw new TypeError("Reduce of empty array with no initial value");
    return total;
  };
}

const ARRAY_VERSIONS: Record<string, Version> = {
  forEach: visiting(() => ({})),
  some: visiting(() => ({ each: Boolean, finish: (index) => index >= 0 })),
  every: visiting(() => ({ each: (result) => !result, finish: (index) => index < 0 })),
  map: visiting((list) => {
    const mapped = emptyLike(list);
    mapped.length = list.length;
    return { each: (result, _item, i) => void (mapped[i] = result), finish: () => mapped };
  }),
  filter: visiting((list) => {
    const kept = emptyLike(list);
    return { each: (result, item) => void (result && kept.push(item)), finish: () => kept };
  }),
  flatMap: visiting((list) => {
    const mapped = emptyLike(list);
    return { each: (result) => void mapped.push(result), finish: () => mapped.flat() };
  }),
  find: finder("item", false),
  findIndex: finder("index", false),
  findLast: finder("item", true),
  findLastIndex: finder("index", true),
  reduce: reducer(false),
  reduceRight: reducer(true),
};

function* visitEntries(
  collection: Map<unknown, unknown>,
  callback: unknown,
  receiver: unknown,
): Generator<unknown, void> {
  for (const [key, value] of collection.entries()) {
    yield* invoke(callback, receiver, value, key, collection);
  }
}

export function installHeapBuiltins(): void {
  for (const [name, version] of Object.entries(ARRAY_VERSIONS)) {
    const native = Reflect.get(Array.prototype, name) as Callable;
    setBody(native, function (this: unknown, callback: unknown, ...rest: unknown[]) {
      return Array.isArray(this) && findBody(callback) ? version(this, callback, rest) : undefined;
    });
  }

  for (const { prototype } of [Map, Set]) {
    setBody(prototype.forEach, function (this: never, callback: unknown, receiver: unknown) {
      return findBody(callback) && visitEntries(this, callback, receiver);
    });
  }

  const { call: nativeCall, apply, bind: nativeBind } = Function.prototype;
  setBody(nativeCall, function (this: unknown, receiver: unknown, ...args: unknown[]) {
    const body = findBody(this);
    return body && Reflect.apply(body, receiver, args);
  });
  setBody(apply, function (this: unknown, receiver: unknown, args?: ArrayLike<unknown>) {
    const body = findBody(this);
    return body && Reflect.apply(body, receiver, args ?? []);
  });
  Function.prototype.bind = function bind(this: Callable, receiver: unknown, ...args: unknown[]) {
    const bound = nativeBind.call(this, receiver, ...args);
    const body = findBody(this);
    if (body) setBody(bound, nativeBind.call(body, receiver, ...args));
    return bound;
  };
}
