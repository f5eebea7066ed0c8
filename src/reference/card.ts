import type { Text } from "../messages/text.ts";
import { fullName, type Entry } from "./entry.ts";

/** One way to write a name, in parts so that an argument hint can pick out a parameter. */
export interface Signature {
  name: string;
  /** Absent for a value. */
  parameters?: string[];
  /** The type of the value or of the result, where there is one worth telling. */
  type?: string;
}

/** What the editor and the reference page say about a name. */
export interface Card {
  signatures: Signature[];
  description?: Text;
  example?: string;
}

/** The index of the parameter that takes an argument, given by position or by keyword, or -1. */
export function findParameter({ parameters = [] }: Signature, argument: number | string): number {
  if (typeof argument === "string")
    return parameters.findIndex((each) => each.split(/[:=]/)[0].trim() === argument);
  const rest = parameters.findIndex((each) => /^(\.\.\.|\*)/.test(each));
  if (rest < 0 || argument < rest) return argument < parameters.length ? argument : -1;
  // After a bare `*`, and in `**options`, every argument needs its keyword.
  return /^\*(\*|$)/.test(parameters[rest]) ? -1 : rest;
}

export function cardOf(entry: Entry, name = entry.names[0]): Card {
  const { forms, description } = entry;
  const signatures = forms.map((form) => readForm(fullName(entry, name), form));
  return { signatures, description, example: exampleCodeOf(entry).trimEnd() };
}

function readForm(name: string, form: string): Signature {
  const [, list, type] = /^(?:<T>)?(?:\((.*)\))?: (.*)$/.exec(form)!;
  return {
    name,
    parameters: list === undefined ? undefined : splitOutsideBrackets(list, ","),
    type: type === "void" ? undefined : type,
  };
}

/** An entry's example, with a line for each statement. */
export function exampleCodeOf({ example }: Entry): string {
  return splitOutsideBrackets(example, ";")
    .map((statement) => `${statement};\n`)
    .join("");
}

/** Splits code at each `separator` that is outside all brackets and double quotes. */
export function splitOutsideBrackets(code: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [token] of code.matchAll(/"[^"]*"|[^]/g)) {
    if ("([{".includes(token)) depth++;
    if (")]}".includes(token)) depth--;
    if (token === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
