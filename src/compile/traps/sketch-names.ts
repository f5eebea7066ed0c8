// The names that a sketch starts with. A test keeps these lists level with the runtime.
import { absentFromScreen, absentFromTurtle } from "../../turtle/commands/absent.ts";
import { SCREEN_COMMANDS, TURTLE_COMMANDS } from "../../turtle/module.ts";

const COMMANDS = [...TURTLE_COMMANDS, ...SCREEN_COMMANDS].flatMap(({ names }) => names);
const FUNCTIONS = new Set([
  ...COMMANDS,
  ...`print input param decorate structuredClone makeBoard givenRoute pickCell loadMaze showMaze
      mazeText paint erase reveal fog showList rainbow Turtle Pen Screen`.split(/\s+/),
]);

/** Those worth suggesting in place of a misspelt one. */
export const USEFUL_NAMES = [
  ...FUNCTIONS,
  ...`turtle tt random console Math Array Number String Boolean Object Set Map JSON Infinity NaN
      undefined parseInt parseFloat isNaN true false null`.split(/\s+/),
];

export const SKETCH_NAMES = new Set([
  ...USEFUL_NAMES,
  ...Object.keys({ ...absentFromScreen, ...absentFromTurtle }),
  ...`arguments globalThis Function Symbol BigInt Date RegExp Intl Reflect Proxy WeakMap WeakSet
      Iterator ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array
      Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array Error
      AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError isFinite
      encodeURI encodeURIComponent decodeURI decodeURIComponent`.split(/\s+/),
]);

export function isMadeForEachRun(name: string): boolean {
  return FUNCTIONS.has(name) || /^(turtle|tt|random|console)$/.test(name);
}

/** `name` is as `Code.globalName` gives it. */
export function isSketchFunction(name = ""): boolean {
  return FUNCTIONS.has(name.replace(/^(tt|turtle)\./, "")) || /^(Math|random)\.random$/.test(name);
}
