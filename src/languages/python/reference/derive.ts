// The entries of src/reference are written in TypeScript's notation. This puts them into Python's.
import { splitOutsideBrackets } from "../../../reference/card.ts";
import { fullName, type Entry as SharedEntry } from "../../../reference/entry.ts";
import { ENTRIES as SHARED } from "../../../reference/groups.ts";
import { DIFFERENCES } from "./differences.ts";
import type { Entry, Owner } from "./entry.ts";

/** The owners that are not listed hold JavaScript's own names. */
const OWNERS: Partial<Record<SharedEntry["owner"], Owner>> = {
  turtle: "turtle",
  screen: "screen",
  module: "module",
  global: "turtlemaze",
  Turtle: "Turtle",
  Screen: "Screen",
  Random: "random",
  Board: "Board",
  Maze: "Maze",
};

const TYPES: Record<string, string | undefined> = {
  Turtle: "Turtle",
  Screen: "Screen",
  Shape: "Shape",
  Board: "Board",
  Maze: "Maze",
  Point: "Vec2D",
  Cell: "tuple",
  string: "str",
};

const CAMEL_CASE_NAMES = new Set(
  SHARED.flatMap(({ owner, names }) => (OWNERS[owner] ? names : [])).filter((name) =>
    /^[a-z]+[A-Z]/.test(name),
  ),
);

/** Python's side of a shared entry, if it has one. */
export function deriveEntry(shared: SharedEntry): Entry | undefined {
  const id = fullName(shared);
  const owner = OWNERS[shared.owner];
  if (!owner || DIFFERENCES[id] === null) return undefined;
  const { names, forms, description, example } = shared;
  return {
    id,
    owner,
    names: names.map(renamed),
    forms: [...new Set(forms.flatMap(deriveForm))],
    type: deriveType(forms[0].slice(forms[0].lastIndexOf(": ") + 2)),
    description: { en: deriveSentence(description.en), zh: deriveSentence(description.zh) },
    example: splitOutsideBrackets(example, ";").map(deriveStatement).join("\n"),
    ...DIFFERENCES[id],
  };
}

function renamed(text: string): string {
  return text.replace(/\w+/g, (word) =>
    CAMEL_CASE_NAMES.has(word) ? word.replace(/[A-Z]/g, (cap) => `_${cap.toLowerCase()}`) : word,
  );
}

/** A form with an object of options has no counterpart: keyword arguments do that job. */
function deriveForm(form: string): string[] {
  const list = /^(?:<T>)?\((.*)\): /.exec(form)?.[1];
  if (list === undefined || list.includes("options")) return [];
  const parameters = splitOutsideBrackets(list, ",").map((parameter) =>
    parameter.split(":")[0].replace("...", "*").replace("?", "=None"),
  );
  return [`(${parameters.join(", ")})`];
}

function deriveType(type: string): string | undefined {
  return type.endsWith("[]") ? `list[${deriveType(type.slice(0, -2)) ?? ""}]` : TYPES[type];
}

function deriveSentence(sentence: string): string {
  return renamed(sentence)
    .replace(/`\[(\w, \w)\]`/g, "`($1)`")
    .replace(/\ban array/g, "a list")
    .replace(/\barray/g, "list")
    .replaceAll("数组", "列表");
}

/** Enough for a call or an assignment. Any other example is written out in differences.ts. */
function deriveStatement(statement: string): string {
  return renamed(statement)
    .replace(/^const (?:[[{] ?(.*?) ?[\]}]|(\w+)) =/, "$1$2 =")
    .replace(/\{ (.*?) \}(?=\))/g, (_, options: string) => options.replaceAll(": ", "="))
    .replace(/\[(-?\d+, -?\d+)\](?=, \[|\])/g, "($1)")
    .replace(/\btrue\b/g, "True")
    .replace(/\bfalse\b/g, "False")
    .replace("Math.PI", "math.pi");
}
