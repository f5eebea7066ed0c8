// The engine's API as a TypeScript sketch sees it.
import type { Api } from "../../../engine/api.ts";
import { spendOnItems } from "../../../engine/meter.ts";
import { StudentError } from "../../../messages/message.ts";
import { shorten } from "../../../messages/text.ts";
import { LIMITS } from "../../../trace/limits.ts";
import { describeValue } from "../../../turtle/describe.ts";
import type { CompiledProgram } from "../compiler/program.ts";
import { deepCopy } from "./deep-copy.ts";
import { formatValue } from "./format.ts";
import { invoke } from "./heap-builtins.ts";
import { drive, findBody, setBody, type Call, type Callable } from "./heap-stack.ts";

const LIST_CHANGERS = ["push", "pop", "shift", "unshift", "splice"] as const;

/** The object from which a program takes its `names`. */
export function namesFor(program: CompiledProgram, api: Api): Record<string, unknown> {
  const print = (...values: unknown[]): void => api.print(values.map(show).join(" "));
  const input = (prompt: unknown = ""): string => api.input(show(prompt));

  function* drawDecoration(draw: unknown): Call {
    api.nestDecoration(1);
    try {
      return yield* invoke(draw, undefined);
    } finally {
      api.nestDecoration(-1);
    }
  }

  function decorate(draw: unknown): unknown {
    if (typeof draw === "function") return drive(drawDecoration, undefined, [draw]);
    throw new StudentError("run.decorate", { value: describeValue(draw) });
  }
  setBody(decorate, (draw: unknown) => findBody(draw) && drawDecoration(draw));

  function showList(list: unknown): unknown {
    const onChange = api.showList(list);
    if (onChange) announceChanges(list as unknown[], onChange);
    return list;
  }

  const ours: Record<string, unknown> = {
    ...api.functions,
    ...{ print, input, decorate, showList },
    random: api.random,
    console: { log: print, info: print, warn: print, error: print, debug: print, table: print },
    structuredClone: (value: unknown): unknown => deepCopy(value, spendOnItems),
  };
  if (!program.usesGlobalObject && program.names.every((name) => name in ours)) return ours;

  const turtle = api.createTurtle();
  const all = { ...turtle, ...ours, turtle, tt: turtle };
  // Such a sketch may look a name up as it runs, as in `globalThis[command](10)`.
  for (const [name, value] of program.usesGlobalObject ? Object.entries(all) : [])
    Object.defineProperty(globalThis, name, { value, configurable: true });
  return all;
}

function show(value: unknown): string {
  const room = LIMITS.printedLineLength;
  return typeof value === "string" ? shorten(value, room) : formatValue(value, room);
}

function announceChanges(list: unknown[], onChange: () => void): void {
  for (const name of LIST_CHANGERS) {
    function value(this: unknown, ...args: unknown[]): unknown {
      const result = Reflect.apply(Array.prototype[name] as Callable, this, args);
      onChange();
      return result;
    }
    Reflect.defineProperty(list, name, { value, configurable: true, writable: true });
  }
}
