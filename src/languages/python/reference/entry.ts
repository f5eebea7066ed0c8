import type { MessageKey } from "../../../messages/message.ts";
import type { Text } from "../../../messages/text.ts";
import { splitOutsideBrackets, type Card } from "../../../reference/card.ts";

/** Each place that holds names, with what a student would write before one of them. */
const PREFIXES = {
  /** The names that can be imported. */
  modules: "",
  builtins: "",
  /** A command of each turtle and of the module `turtle`. */
  turtle: "",
  /** A command of the screen and of the module `turtle`. */
  screen: "",
  /** Only in the module `turtle`. */
  module: "",
  turtlemaze: "",
  collections: "",
  random: "random.",
  math: "math.",
  time: "time.",
  Turtle: "t.",
  Screen: "screen.",
  Shape: "shape.",
  Vec2D: "vector.",
  Board: "board.",
  Maze: "maze.",
  list: "list.",
  tuple: "tuple.",
  deque: "deque.",
  set: "set.",
  dict: "dict.",
  str: "text.",
};

export type Owner = keyof typeof PREFIXES;

/** The `type` of a function that gives back what it was given. */
export const FIRST_ARGUMENT = "first argument";

/** One thing that a Python sketch can use. */
export interface Entry {
  owner: Owner;
  /** The usual name, then its aliases. */
  names: string[];
  /** Each way to call it, such as `(x, y)`. A value has none. */
  forms: string[];
  /** The type of the value or of the result, such as `list[str]`, if it has members to suggest. */
  type?: string;
  /** One sentence. */
  description: Required<Text>;
  /** A sketch that draws or prints something, without its imports. */
  example: string;
  /** The address of the shared entry that this is derived from. */
  id?: string;
}

export interface Group {
  title: MessageKey;
  entries: Entry[];
}

export function prefixOf({ owner }: Entry): string {
  return PREFIXES[owner];
}

export function signaturesOf(entry: Entry, bareName: string): Card["signatures"] {
  const name = prefixOf(entry) + bareName;
  if (entry.forms.length === 0) return [{ name }];
  return entry.forms.map((form) => ({
    name,
    parameters: splitOutsideBrackets(form.slice(1, -1), ","),
  }));
}
