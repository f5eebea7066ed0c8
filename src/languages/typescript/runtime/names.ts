import { StudentError } from "../../../messages/message.ts";
import type { Param, Scenery } from "../../../trace/trace.ts";
import { describeValue } from "../../../turtle/describe.ts";
import { createTurtleModule } from "../../../turtle/module.ts";
import { createRandom } from "../../../turtle/random.ts";
import type { Console } from "../../../engine/console.ts";
import { deepCopy } from "./deep-copy.ts";
import { invoke } from "./heap-builtins.ts";
import { drive, findBody, setBody, type Call } from "./heap-stack.ts";
import { spend, spendOnItems } from "../../../engine/meter.ts";
import { createParam } from "../../../engine/params.ts";
import { KEPT_GLOBALS } from "./realm.ts";
import type { Recorder } from "../../../engine/recorder.ts";
import { DEFAULT_SEED, type Inputs } from "../../../engine/request.ts";
import { createSceneryNames } from "../../../engine/scenery.ts";
import { createSquareNames } from "../../../engine/squares.ts";

/** Where a sketch's names put what it does. */
export interface Records {
  recorder: Recorder;
  console: Console;
  scenery: Scenery;
  params: Param[];
}

const { random: engineRandom } = Math;
const { deleteProperty, set } = Reflect;
let installed: string[] = [];

/** They are read-only, so that `width = 5` without `let` is an error and not a lost function. */
export function installNames(
  inputs: Inputs,
  { recorder, console, scenery, params }: Records,
  onlyNames?: string[],
): void {
  const { print, input } = console;
  const random = createRandom(inputs.seed ?? DEFAULT_SEED, spend);
  Math.random = random.random;

  function* drawDecoration(draw: unknown): Call {
    recorder.nestDecoration(1);
    try {
      return yield* invoke(draw, undefined);
    } finally {
      recorder.nestDecoration(-1);
    }
  }

  function decorate(draw: unknown): unknown {
    if (typeof draw === "function") return drive(drawDecoration, undefined, [draw]);
    throw new StudentError("run.decorate", { value: describeValue(draw) });
  }
  setBody(decorate, (draw: unknown) => findBody(draw) && drawDecoration(draw));

  const names: Record<string, unknown> = {
    random,
    print,
    console: { log: print, info: print, warn: print, error: print, debug: print, table: print },
    input,
    param: createParam(inputs, params),
    decorate,
    structuredClone: (value: unknown): unknown => deepCopy(value, spendOnItems),
    ...createSceneryNames(inputs, scenery),
    ...createSquareNames(scenery, recorder),
  };
  // Making and installing them all takes longer than many a run.
  const wanted = onlyNames?.filter((name) => !KEPT_GLOBALS.has(name));
  const needsTurtle = wanted?.some((name) => !(name in names)) ?? true;
  const turtle = needsTurtle ? createTurtleModule(recorder, input) : {};
  Object.assign(names, { turtle, tt: turtle });
  installed =
    wanted?.filter((name) => name in names || name in turtle) ??
    Object.keys({ ...turtle, ...names });
  for (const name of installed)
    Object.defineProperty(globalThis, name, {
      value: names[name] ?? turtle[name],
      configurable: true,
    });
}

/** Uses nothing that the sketch may have replaced. */
export function removeNames(): void {
  for (let i = 0; i < installed.length; i++) deleteProperty(globalThis, installed[i]);
  set(Math, "random", engineRandom);
}
