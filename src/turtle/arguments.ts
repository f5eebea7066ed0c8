// Each check takes the function's name as the student spelled it, and returns the value or throws.
import { StudentError, type MessageKey } from "../messages/message.ts";
import type { Values } from "../messages/text.ts";
import { describeValue } from "./describe.ts";

export type Arguments = readonly unknown[];

export function wrongArgument(
  key: MessageKey,
  name: string,
  value: unknown,
  more: Values = {},
): StudentError {
  return new StudentError(key, { name, value: describeValue(value), ...more });
}

/** `null` is Python's None. An explicit `undefined` counts as given, since it is usually a bug. */
export function isGiven(args: Arguments, index: number): boolean {
  return index < args.length && args[index] !== null;
}

export function isGetterCall(args: Arguments): boolean {
  return args.length <= 1 && !isGiven(args, 0);
}

/** An array, typed or not. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function checkNumber(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw wrongArgument(explainNonNumber(value), name, value);
}

function explainNonNumber(value: unknown): MessageKey {
  if (value === undefined) return "turtle.numberUndefined";
  if (typeof value === "number")
    return Number.isNaN(value) ? "turtle.numberNaN" : "turtle.numberInfinite";
  if (typeof value === "string") return "turtle.numberText";
  if (typeof value === "function") return "turtle.numberFunction";
  return "turtle.number";
}

export function checkWhole(name: string, value: unknown): number {
  const number = checkNumber(name, value);
  if (!Number.isInteger(number)) throw wrongArgument("turtle.whole", name, value);
  return number;
}

export function checkNotNegative(name: string, value: unknown): number {
  const number = checkNumber(name, value);
  if (number < 0) throw wrongArgument("turtle.negative", name, value);
  return number;
}

export function checkPositive(name: string, value: unknown): number {
  const number = checkNumber(name, value);
  if (number <= 0) throw wrongArgument("turtle.positive", name, value);
  return number;
}

/** Python programs often write 0 and 1 for False and True. */
export function checkSwitch(name: string, parameter: string, value: unknown): boolean {
  if (typeof value === "boolean" || value === 0 || value === 1) return Boolean(value);
  throw wrongArgument("turtle.switch", name, value, { parameter });
}

export function checkOneOf<Choice>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const list = choices.map((choice) => describeValue(choice)).join(", ");
  throw wrongArgument("turtle.oneOf", name, value, { choices: list });
}

/**
 * A last argument such as `{ steps: 6 }` stands in for Python's keyword arguments. Returns the
 * arguments by position, with `null` for those skipped. The first `required` are never options.
 */
export function placeKeywords(
  name: string,
  args: Arguments,
  parameters: readonly string[],
  required: number,
): Arguments {
  const options = args.at(-1);
  if (args.length <= required || !isOptions(options)) return args;
  const placed = args.slice(0, -1);
  const positional = placed.length;
  for (const [option, value] of Object.entries(options)) {
    const index = parameters.indexOf(option);
    if (index < 0) {
      const choices = parameters.slice(required).join(", ");
      throw wrongArgument("turtle.unknownOption", name, option, { choices });
    }
    if (index < positional) throw new StudentError("turtle.optionTwice", { name, option });
    while (placed.length < index) placed.push(null);
    placed[index] = value;
  }
  return placed;
}

/** A plain object, as opposed to an array or a turtle. */
export function isOptions(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
  // Not compared with `Object.prototype`, since a sketch may run in another realm.
  const parent = Object.getPrototypeOf(value) as object | null;
  return parent === null || Object.getPrototypeOf(parent) === null;
}

/** Python's `round`, which sends halves to the even neighbour. */
export function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}
