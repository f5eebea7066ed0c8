import { StudentError } from "../messages/message.ts";
import type { Param, Scenery } from "../trace/trace.ts";
import { describeValue } from "../turtle/describe.ts";
import { createTurtleModule } from "../turtle/module.ts";
import { createRandom } from "../turtle/random.ts";
import type { Console } from "./console.ts";
import { invoke } from "./heap-builtins.ts";
import { heapFunction } from "./heap-stack.ts";
import { spend } from "./meter.ts";
import { createParam } from "./params.ts";
import type { Recorder } from "./recorder.ts";
import { DEFAULT_SEED, type Inputs } from "./request.ts";
import { createSceneryNames } from "./scenery.ts";

/** Where a sketch's names put what it does. */
export interface Records {
  recorder: Recorder;
  console: Console;
  scenery: Scenery;
  params: Param[];
}

/** The globals that survive: the language's own, without those that reach outside or wait. */
const KEPT_GLOBALS = new Set(
  `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Date
   RegExp Math JSON Intl Reflect Proxy Map Set WeakMap WeakSet Iterator ArrayBuffer DataView
   Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array
   Float64Array BigInt64Array BigUint64Array Error AggregateError EvalError RangeError
   ReferenceError SyntaxError TypeError URIError parseInt parseFloat isNaN isFinite encodeURI
   encodeURIComponent decodeURI decodeURIComponent structuredClone`.split(/\s+/),
);

/** Leaves the same globals in a browser's worker as under Node, so that verdicts agree. */
export function removeHostGlobals(): void {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!KEPT_GLOBALS.has(name)) Reflect.deleteProperty(owner, name);
    }
  }
}

/** They are read-only, so that `width = 5` without `let` is an error and not a lost function. */
export function installNames(
  inputs: Inputs,
  { recorder, console, scenery, params }: Records,
): void {
  const { print, input } = console;
  const turtle = createTurtleModule(recorder, input);
  const random = createRandom(inputs.seed ?? DEFAULT_SEED, spend);
  Math.random = random.random;

  const decorate = heapFunction(function* (draw: unknown) {
    if (typeof draw !== "function") {
      throw new StudentError("run.decorate", { value: describeValue(draw) });
    }
    recorder.nestDecoration(1);
    try {
      return yield* invoke(draw, undefined);
    } finally {
      recorder.nestDecoration(-1);
    }
  }, "decorate");

  const names = {
    ...turtle,
    turtle,
    tt: turtle,
    random,
    print,
    console: { log: print, info: print, warn: print, error: print, debug: print },
    input,
    param: createParam(inputs, params),
    decorate,
    ...createSceneryNames(inputs, scenery),
  };
  for (const [name, value] of Object.entries(names)) {
    Object.defineProperty(globalThis, name, { value });
  }
}
