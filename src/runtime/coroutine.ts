// The student's own generators. `yield*` is flattened into an array of open generators, so that it
// can recurse as deeply as a function, and each resumption is recorded as a call.
import { LIMITS } from "../trace/limits.ts";
import { unwind } from "./failure.ts";
import { disguise, type Body, type Call, type Callable } from "./heap-stack.ts";
import { enter, findHaltReason, halt, leave, spend } from "./meter.ts";

type Resumption = "next" | "throw" | "return";

const RESUME_COST = 4;

/** A running generator, and the site of its function if the student wrote it. */
interface Level {
  generator: Call;
  site?: number;
}

class Delegation {
  constructor(readonly iterable: Iterable<unknown>) {}
}

export function delegate(iterable: Iterable<unknown>): Delegation {
  return new Delegation(iterable);
}

function* passThrough(iterable: Iterable<unknown>): Call {
  return yield* iterable;
}

class Coroutine {
  readonly #levels: Level[];
  #hasStarted = false;
  #isRunning = false;

  constructor(level: Level) {
    this.#levels = [level];
  }

  next(value: unknown): IteratorResult<unknown> {
    return this.#resume("next", value);
  }

  throw(value: unknown): IteratorResult<unknown> {
    return this.#resume("throw", value);
  }

  return(value: unknown): IteratorResult<unknown> {
    return this.#resume("return", value);
  }

  #resume(how: Resumption, value: unknown): IteratorResult<unknown> {
    if (this.#isRunning) throw new TypeError("Generator is already running");
    spend(RESUME_COST);
    this.#hasStarted = this.#isRunning = true;
    const entered: Level[] = [];
    try {
      return this.#advance(how, value, entered);
    } finally {
      this.#isRunning = false;
      for (let n = entered.length; n > 0; n--) leave();
    }
  }

  #advance(how: Resumption, value: unknown, entered: Level[]): IteratorResult<unknown> {
    const levels = this.#levels;
    for (;;) {
      const level = levels[levels.length - 1];
      if (level.site !== undefined && entered.at(-1) !== level) {
        enter(level.site);
        entered.push(level);
      }
      try {
        const result = level.generator[how](value);
        value = result.value;
        if (!result.done && value instanceof Delegation) {
          if (levels.push(Coroutine.#levelFor(value.iterable)) > LIMITS.depth) halt("depth");
          how = "next";
          continue;
        }
        if (!result.done || levels.length === 1) return result;
        if (how === "throw") how = "next";
      } catch (thrown) {
        value = unwind(thrown);
        if (levels.length === 1 || findHaltReason()) throw thrown;
        how = "throw";
      }
      levels.pop();
      if (entered.at(-1) === level && entered.pop()) leave();
    }
  }

  static #levelFor(iterable: Iterable<unknown>): Level {
    const isFresh = iterable instanceof Coroutine && !iterable.#hasStarted;
    return isFresh ? iterable.#levels[0] : { generator: passThrough(iterable) };
  }
}

Object.setPrototypeOf(Coroutine.prototype, Object.getPrototypeOf(passThrough.prototype));

export function coroutine(body: Body, name: string, site: number): Callable {
  function wrapper(this: unknown, ...args: unknown[]): Coroutine {
    return new Coroutine({ generator: Reflect.apply(body, this, args), site });
  }
  return disguise(wrapper, name, body.length);
}
