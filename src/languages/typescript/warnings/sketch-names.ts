// The names that a sketch starts with. A test checks these lists against the runtime.
import { SCREEN_COMMANDS, TURTLE_COMMANDS } from "../../../turtle/module.ts";
import { KEPT_GLOBALS } from "../../../engine/realm.ts";

const COMMANDS = [...TURTLE_COMMANDS, ...SCREEN_COMMANDS];
/** The functions that the runtime adds to the language. */
export const FUNCTIONS = new Set([
  ...COMMANDS.flatMap(({ names, isUnchecked }) => (isUnchecked ? [] : names)),
  ...`print input param decorate structuredClone makeBoard givenRoute pickCell loadMaze showMaze
      mazeText paint erase reveal fog showList rainbow Turtle Pen Screen Shape`.split(/\s+/),
]);

const RUNTIME_MODULES = ["turtle", "tt", "random", "console"];

// With the functions, these are worth suggesting in place of a misspelt name.
export const MODULES = [...RUNTIME_MODULES, "Math", "JSON"];
export const STANDARD_FUNCTIONS =
  "Array Number String Boolean Object Set Map parseInt parseFloat isNaN".split(" ");
export const CONSTANTS = ["Infinity", "NaN", "undefined", "true", "false", "null"];
/** Those that a student types. */
export const KEYWORDS =
  "break case class const continue else for function if let new return switch throw while".split(
    " ",
  );

/** All that the runtime gives a sketch, including what it has only to explain its absence. */
export const API_NAMES = new Set([
  ...FUNCTIONS,
  ...RUNTIME_MODULES,
  ...COMMANDS.flatMap(({ names }) => names),
]);

export const SKETCH_NAMES = new Set([...API_NAMES, ...KEPT_GLOBALS, ...CONSTANTS, "arguments"]);

export function isMadeForEachRun(name: string): boolean {
  return FUNCTIONS.has(name) || RUNTIME_MODULES.includes(name);
}

/** `name` is as `Code.globalName` gives it. */
export function isSketchFunction(name = ""): boolean {
  return FUNCTIONS.has(name.replace(/^(tt|turtle)\./, "")) || /^(Math|random)\.random$/.test(name);
}
