// The engine's API as Python's modules call it: by an object's number and a member's name.
import type { Api } from "../../../engine/api.ts";
import { catalogue, StudentError, type MessageKey } from "../../../messages/message.ts";
import type { Values } from "../../../messages/text.ts";
import { isOptions } from "../../../turtle/arguments.ts";

type Members = Record<string, (...args: unknown[]) => unknown>;

/** The numbers that lib/_sketch/engine.py gives these objects. Turtles come after them. */
const [FUNCTIONS, TURTLE_MODULE, SCREEN] = [0, 1, 2];
/** Python gets the number of each turtle that these return. */
const GIVING_TURTLES = new Set(["Turtle", "clone", "getturtle", "getpen", "turtles"]);

export type Dispatch = (target: number, name: string, args: unknown[]) => unknown;

/** `more` adds to the functions. */
export function createDispatch(api: Api, more: object): Dispatch {
  const functions = api.functions as Members;
  const objects: object[] = [];
  const numbers = new Map<unknown, number>();

  /** Python cannot call `isRoad`, and it is quicker for it to look the answer up. */
  function loadMaze(): object {
    const { isRoad, ...maze } = functions.loadMaze() as Members & { rows: number; cols: number };
    const roads = new Uint8Array(maze.rows * maze.cols);
    for (let i = 0; i < roads.length; i++)
      roads[i] = Number(isRoad(Math.floor(i / maze.cols), i % maze.cols));
    return { ...maze, roads };
  }

  const { sleep, nestDecoration, warnOnce } = api;
  objects[FUNCTIONS] = { ...functions, loadMaze, sleep, nestDecoration, warnOnce, refuse, ...more };

  function numberOf(turtle: unknown): number {
    if (!numbers.has(turtle)) numbers.set(turtle, objects.push(turtle as object) - 1);
    return numbers.get(turtle)!;
  }

  return (target, name, args) => {
    if (target !== FUNCTIONS && !objects[TURTLE_MODULE]) {
      const module = (objects[TURTLE_MODULE] = api.createTurtle() as Members);
      objects[SCREEN] = module.Screen() as object;
    }
    const given = target === FUNCTIONS ? args : args.map(withBoolsAsNumbers);
    const result = (objects[target] as Members)[name](...given);
    if (!GIVING_TURTLES.has(name)) return result;
    return Array.isArray(result) ? result.map(numberOf) : numberOf(result);
  };
}

function refuse(key: MessageKey, name: string): never {
  throw new StudentError(key, { name });
}

/** To Python, True is 1. The turtle takes 0 and 1 wherever it takes a switch. */
function withBoolsAsNumbers(argument: unknown): unknown {
  if (typeof argument === "number" || typeof argument === "string") return argument;
  const convert = (value: unknown): unknown => (typeof value === "boolean" ? Number(value) : value);
  if (Array.isArray(argument)) return argument.map(convert);
  if (!isOptions(argument)) return convert(argument);
  return Object.fromEntries(Object.entries(argument).map(([key, value]) => [key, convert(value)]));
}

const CONSTANTS: Record<string, string> = {
  null: "None",
  true: "True",
  false: "False",
  NaN: "nan",
  Infinity: "inf",
};

/** The engine's complaint in Python's spelling, and with Python's advice where that differs. */
export function rewordForPython({ detail: { key, values } }: StudentError): StudentError {
  const reworded: Values = {};
  for (const [name, value] of Object.entries(values)) {
    const text = typeof value === "string" ? value : undefined;
    if (name === "caller") reworded[name] = toSnakeCase(text!);
    else if (name === "value" && text)
      reworded[name] = text.replace(/"(\\.|[^"])*"|\w+/g, (word) => CONSTANTS[word] ?? word);
    else reworded[name] = value;
  }
  const own = `python.${key}`;
  return new StudentError(own in catalogue ? (own as MessageKey) : key, reworded);
}

export function toSnakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
