// The native stack of a worker holds about 1,500 calls. So a function that may recurse is compiled
// to a generator, which yields to have a call made, and the open calls are kept in an array.
import { findHaltReason, spend } from "../../../engine/meter.ts";

export type Call = Generator<unknown, unknown, unknown>;
export type Callable = (this: unknown, ...args: unknown[]) => unknown;
/** Starts a call on the heap. A built-in's body returns nothing if the native one will do. */
export type Body = (this: never, ...args: never[]) => Call | undefined;

/** What `call` returns when the caller must yield to get the result. */
export const PENDING = Object.freeze({});

/** The message of a failed `call`, which does not know what the callee was called. */
export const NOT_A_FUNCTION = "This value is not a function";

/** A generator function is far slower to make and first call than an ordinary closure. */
const WRAPPING_COST = 50;
const CALL_COST = 4;

const GENERATOR: Call = Object.getPrototypeOf(function* () {}).prototype;
const { next, throw: throwInto } = GENERATOR;

/** Lets a subclass put its private fields on an object that already exists. */
const Existing = function (object: object): object {
  return object;
} as unknown as new (object: object) => object;

/** A hidden field on the function itself, which is several times faster than a `WeakMap`. */
class HasBody extends Existing {
  readonly #body: Body;

  constructor(wrapper: object, body: Body) {
    super(wrapper);
    this.#body = body;
  }

  static find(callee: object): Body | undefined {
    return #body in callee ? callee.#body : undefined;
  }
}

let pending: Call;
let mustUnwind = true;

/** Where no `try` could notice, an error drops the open calls instead of passing through each. */
export function setCatches(catches: boolean): void {
  mustUnwind = catches;
}

export function setBody(wrapper: object, body: Body): void {
  new HasBody(wrapper, body);
}

export function findBody(callee: unknown): Body | undefined {
  return typeof callee === "function" ? HasBody.find(callee) : undefined;
}

export function call(callee: unknown, receiver: unknown, ...args: unknown[]): unknown {
  if (typeof callee !== "function") throw new TypeError(NOT_A_FUNCTION);
  const body = HasBody.find(callee);
  const started = body && Reflect.apply(body, receiver, args);
  if (started === undefined) return Reflect.apply(callee, receiver, args);
  spend(CALL_COST);
  pending = started;
  return PENDING;
}

/** Runs a call, and all that it makes, to its end. */
export function drive(body: Body, receiver: unknown, args: ArrayLike<unknown>): unknown {
  spend(CALL_COST);
  // Indexed by hand, because a sketch may have replaced `push` with a function on the heap.
  const waiting: (Call | undefined)[] = [];
  let height = 0;
  let current: Call = Reflect.apply(body, receiver, args);
  let value: unknown;
  let isThrown = false;
  for (;;) {
    try {
      const result: IteratorResult<unknown> = isThrown
        ? throwInto.call(current, value)
        : next.call(current, value);
      isThrown = false;
      value = result.value;
      if (!result.done) {
        waiting[height++] = current;
        current = pending;
        continue;
      }
    } catch (thrown) {
      if (height === 0 || !mustUnwind || findHaltReason()) throw thrown;
      isThrown = true;
      value = thrown;
    }
    if (height === 0) return value;
    current = waiting[--height]!;
    waiting[height] = undefined;
  }
}

/** Puts the compiler's wrapper round a generator function. */
export function generatorFunction(body: Body, wrap: (body: Body) => Callable): Callable {
  spend(WRAPPING_COST);
  // Saves the engine from making a prototype for each closure.
  body.prototype = GENERATOR;
  return wrap(body);
}

/** `getThis` is for an arrow function that uses `this`. */
export function heapFunction(
  body: Body,
  wrap: (body: Body) => Callable,
  getThis?: () => unknown,
): Callable {
  const bound: Body = getThis ? (...args) => Reflect.apply(body, getThis(), args) : body;
  const wrapper = generatorFunction(body, () => wrap(bound));
  setBody(wrapper, bound);
  return wrapper;
}

export function wrapMethod(
  owner: Record<PropertyKey, unknown>,
  key: PropertyKey,
  wrap: (method: unknown) => unknown,
): void {
  owner[key] = wrap(owner[key]);
}
