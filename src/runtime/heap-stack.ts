// The native stack of a worker holds about 1,500 calls. So a function that may recurse is compiled
// to a generator, which yields to have a call made, and the open calls are kept in an array.
import { findHaltReason, spend } from "./meter.ts";

export type Call = Generator<unknown, unknown, unknown>;
export type Callable = (this: unknown, ...args: unknown[]) => unknown;
export type Body = (this: never, ...args: never[]) => Call;

/** What `call` returns when the caller must yield to get the result. */
export const PENDING = Object.freeze({});

/** A generator function is far slower to make and first call than an ordinary closure. */
const WRAPPING_COST = 50;

const bodies = new WeakMap<object, Body>();
let pending: Call;
let mustUnwind = true;

/** Where no `try` could notice, an error drops the open calls instead of passing through each. */
export function setCatches(catches: boolean): void {
  mustUnwind = catches;
}

export function setBody(wrapper: object, body: Body): void {
  bodies.set(wrapper, body);
}

export function findBody(callee: unknown): Body | undefined {
  return bodies.get(callee as object);
}

export function call(callee: unknown, receiver: unknown, ...args: unknown[]): unknown {
  if (typeof callee !== "function") throw new TypeError("This value is not a function");
  const body = bodies.get(callee);
  if (body === undefined) return Reflect.apply(callee, receiver, args);
  pending = Reflect.apply(body, receiver, args);
  return PENDING;
}

/** Runs a call, and all that it makes, to its end. */
function drive(first: Call): unknown {
  const waiting: Call[] = [];
  let current: Call | undefined = first;
  let value: unknown;
  let isThrown = false;
  while (current) {
    try {
      const result: IteratorResult<unknown> = isThrown ? current.throw(value) : current.next(value);
      isThrown = false;
      value = result.value;
      if (!result.done) {
        waiting.push(current);
        current = pending;
        continue;
      }
    } catch (thrown) {
      if (!mustUnwind || findHaltReason()) throw thrown;
      isThrown = true;
      value = thrown;
    }
    current = waiting.pop();
  }
  if (isThrown) throw value;
  return value;
}

export function heapFunction(body: Body, name: string): Callable {
  function wrapper(this: unknown, ...args: unknown[]): unknown {
    return drive(Reflect.apply(body, this, args));
  }
  setBody(wrapper, body);
  return disguise(wrapper, name, body.length);
}

export function heapArrow(body: Body, name: string, getThis?: () => unknown): Callable {
  const bound = getThis ? (...args: unknown[]): Call => Reflect.apply(body, getThis(), args) : body;
  const wrapper = (...args: unknown[]): unknown => drive(Reflect.apply(bound, undefined, args));
  setBody(wrapper, bound);
  return disguise(wrapper, name, body.length);
}

export function wrapMethod(
  owner: Record<string, unknown>,
  name: string,
  wrap: (method: unknown) => unknown,
): void {
  owner[name] = wrap(owner[name]);
}

/** Gives a wrapper the name and length of the function that the student wrote. */
export function disguise(wrapper: Callable, name: string, length: number): Callable {
  spend(WRAPPING_COST);
  Object.defineProperty(wrapper, "length", { value: length });
  return Object.defineProperty(wrapper, "name", { value: name });
}
