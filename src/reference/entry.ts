import type { MessageKey } from "../messages/message.ts";
import type { Text } from "../messages/text.ts";

/**
 * Where a name is found. A `turtle` or `screen` command is a plain function, a member of `tt`, and
 * a member of each turtle or of the screen. The others are the interfaces that hold their members.
 */
export type SketchOwner =
  | "turtle"
  | "screen"
  | "module"
  | "global"
  | "Turtle"
  | "Screen"
  | "Random"
  | "Console"
  | "Board"
  | "Maze";

/** JavaScript's own names, by the interface that declares them in TypeScript's libraries. */
export type StandardOwner =
  "standard" | "Array" | "ArrayConstructor" | "String" | "Number" | "Set" | "Map" | "Math";

export type Owner = SketchOwner | StandardOwner;

/** One thing that a sketch can use. */
export interface Entry {
  owner: Owner;
  /** The usual name, then its aliases. */
  names: string[];
  /** What follows the name in a declaration: `(angle: number): void`, or `: number` for a value. */
  forms: string[];
  /** Whether it can also be called with `new`. */
  isClass?: boolean;
  /** One sentence. */
  description: Required<Text>;
  /** A whole sketch on one line, which draws or prints something. */
  example: string;
}

export interface Group {
  title: MessageKey;
  entries: Entry[];
}

/** What a student would write before a member's name. */
const PREFIXES: Partial<Record<Owner, string>> = {
  Turtle: "t.",
  Screen: "screen.",
  Random: "random.",
  Console: "console.",
  Board: "board.",
  Maze: "maze.",
  Array: "array.",
  ArrayConstructor: "Array.",
  String: "text.",
  Number: "number.",
  Set: "set.",
  Map: "map.",
  Math: "Math.",
};

export function fullName({ owner, names }: Entry, name = names[0]): string {
  return (PREFIXES[owner] ?? "") + name;
}
