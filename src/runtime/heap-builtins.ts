// Generator versions of the built-ins that take a callback, so that a recursion passing through
// them stays on the heap. They are not calls of the sketch's, and do not count towards its depth.
import { call, findBody, PENDING, setBody, type Call, type Callable } from "./heap-stack.ts";

type Version = (list: unknown[], callback: unknown, rest: unknown[]) => Call;

export function* invoke(callee: unknown, receiver: unknown, ...args: unknown[]): Call {
  const result = call(callee, receiver, ...args);
  return result === PENDING ? yield : result;
}

/** Calls back for each item until `isEnough` says so, and returns that item's index or -1. */
function* visit(
  list: unknown[],
  callback: unknown,
  receiver: unknown,
  isEnough: (result: unknown, item: unknown, index: number) => unknown,
  { withHoles = false, backwards = false } = {},
): Generator<unknown, number> {
  const { length } = list;
  for (let n = 0; n < length; n++) {
    const index = backwards ? length - 1 - n : n;
    if (!withHoles && !(index in list)) continue;
    const item = list[index];
    const result = call(callback, receiver, item, index, list);
    if (isEnough(result === PENDING ? yield : result, item, index)) return index;
  }
  return -1;
}

/** An empty array of the same class, as `map` and `filter` make. */
function emptyLike(list: unknown[]): unknown[] {
  return Array.prototype.slice.call(list, 0, 0);
}

function finder(wanted: "item" | "index", backwards: boolean): Version {
  return function* (list, callback, [receiver]) {
    let last: unknown;
    const isFound = (result: unknown, item: unknown): unknown => ((last = item), result);
    const index = yield* visit(list, callback, receiver, isFound, { withHoles: true, backwards });
    if (wanted === "index") return index;
    return index < 0 ? undefined : last;
  };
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
  *forEach(list, callback, [receiver]) {
    yield* visit(list, callback, receiver, () => false);
  },
  *some(list, callback, [receiver]) {
    return (yield* visit(list, callback, receiver, (result) => result)) >= 0;
  },
  *every(list, callback, [receiver]) {
    return (yield* visit(list, callback, receiver, (result) => !result)) < 0;
  },
  *map(list, callback, [receiver]) {
    const mapped = emptyLike(list);
    mapped.length = list.length;
    yield* visit(list, callback, receiver, (result, _item, i) => void (mapped[i] = result));
    return mapped;
  },
  *filter(list, callback, [receiver]) {
    const kept = emptyLike(list);
    yield* visit(list, callback, receiver, (result, item) => void (result && kept.push(item)));
    return kept;
  },
  *flatMap(list, callback, [receiver]) {
    const mapped = emptyLike(list);
    yield* visit(list, callback, receiver, (result) => void mapped.push(result));
    return mapped.flat();
  },
  find: finder("item", false),
  findIndex: finder("index", false),
  findLast: finder("item", true),
  findLastIndex: finder("index", true),
  reduce: reducer(false),
  reduceRight: reducer(true),
};

export function installHeapBuiltins(): void {
  for (const [name, version] of Object.entries(ARRAY_VERSIONS)) {
    const native = Reflect.get(Array.prototype, name) as Callable;
    setBody(native, function* (this: unknown, callback: unknown, ...rest: unknown[]) {
      if (Array.isArray(this) && findBody(callback)) return yield* version(this, callback, rest);
      return native.call(this, callback, ...rest);
    });
  }

  for (const { prototype } of [Map, Set]) {
    const entries = prototype.entries as (this: unknown) => Iterable<[unknown, unknown]>;
    setBody(prototype.forEach, function* (this: unknown, callback: unknown, receiver: unknown) {
      for (const [key, value] of entries.call(this)) {
        yield* invoke(callback, receiver, value, key, this);
      }
    });
  }

  const { call: nativeCall, apply, bind } = Function.prototype;
  setBody(nativeCall, function (this: unknown, receiver: unknown, ...args: unknown[]) {
    return invoke(this, receiver, ...args);
  });
  setBody(apply, function (this: unknown, receiver: unknown, args?: ArrayLike<unknown>) {
    return invoke(this, receiver, ...Array.prototype.slice.call(args ?? []));
  });
  Function.prototype.bind = function (this: Callable, receiver: unknown, ...args: unknown[]) {
    const bound = bind.call(this, receiver, ...args);
    const body = findBody(this);
    if (body) setBody(bound, bind.call(body, receiver, ...args));
    return bound;
  };
}
