// The student's own generators. `yield*` is flattened into an array of open generators, so that it
// can recurse as deeply as a function, and each resumption is recorded as a call.
import { enter, findHaltReason, halt, leave, spend } from "../../../engine/meter.ts";
import { LIMITS } from "../../../trace/limits.ts";
import { beginCall, logGiven, logResult } from "./call-values.ts";
import { unwind } from "./exceptions.ts";
import type { Body, Call } from "./heap-stack.ts";

type Resumption = "next" | "throw" | "return";

const STARTING_COST = 40;
const RESUME_COST = 6;

/** A running generator, with its site and arguments if the student wrote its function. */
interface Level {
  generator: Call;
  site?: number;
  args?: IArguments;
}

class Delegation {
  constructor(readonly iterator: Iterator<unknown>) {}
}

export function delegate(iterable: Iterable<unknown>): Delegation {
  // Checked while the sketch's generator is on the stack, so that the error points into it.
  if (typeof iterable?.[Symbol.iterator] !== "function") {
    throw new TypeError("The value after yield* is not iterable");
  }
  return new Delegation(iterable[Symbol.iterator]());
}

function* passThrough(iterator: Iterator<unknown>): Call {
  return yield* { [Symbol.iterator]: () => iterator };
}

export class Coroutine {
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
    let result: IteratorResult<unknown> | undefined;
    try {
      return (result = this.#advance(how, value, entered));
    } finally {
      this.#isRunning = false;
      for (let n = entered.length; n > 0; n--) {
        // What the innermost generator yields passes out through all that wait for it.
        if (result) logResult(result.value, !result.done);
        leave();
      }
    }
  }

  #advance(how: Resumption, value: unknown, entered: Level[]): IteratorResult<unknown> {
    const levels = this.#levels;
    // A `return` goes on to close each generator that was waiting when it came.
    let toClose = how === "return" ? levels.length - 1 : 0;
    for (;;) {
      const level = levels[levels.length - 1];
      if (level.site !== undefined && entered.at(-1) !== level) {
        enter(level.site);
        entered.push(level);
        if (beginCall()) logGiven(true, level.args!);
      }
      try {
        const result = level.generator[how](value);
        value = result.value;
        if (!result.done && value instanceof Delegation) {
          if (levels.push(Coroutine.#levelFor(value.iterator)) > LIMITS.depth) halt("depth");
          how = "next";
          continue;
        }
        if (!result.done || levels.length === 1) return result;
        if (entered.at(-1) === level) logResult(value);
        how = levels.length - 1 === toClose ? "return" : "next";
      } catch (thrown) {
        value = unwind(thrown);
        if (levels.length === 1 || findHaltReason()) throw thrown;
        how = "throw";
      }
      levels.pop();
      toClose = Math.min(toClose, levels.length - 1);
      if (entered.at(-1) === level && entered.pop()) leave();
    }
  }

  static #levelFor(iterator: Iterator<unknown>): Level {
    const isFresh = iterator instanceof Coroutine && !iterator.#hasStarted;
    return isFresh ? iterator.#levels[0] : { generator: passThrough(iterator) };
  }
}

Object.setPrototypeOf(Coroutine.prototype, Object.getPrototypeOf(passThrough.prototype));

// What `print` calls one.
Object.defineProperty(Coroutine, "name", { value: "Generator" });

export function coroutine(
  body: Body,
  receiver: unknown,
  args: IArguments,
  site: number,
): Coroutine {
  spend(STARTING_COST);
  return new Coroutine({ generator: Reflect.apply(body, receiver, args), site, args });
}
