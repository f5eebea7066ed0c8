import cssNames from "color-name";
import { nearestNames } from "../messages/spelling.ts";
import { checkNumber, checkWhole, wrongArgument, type Arguments } from "./arguments.ts";
import { roundHalfToEven } from "./rounding.ts";

/** The value of a full red, green or blue part. */
export type ColorMode = 1 | 255;
type Rgb = readonly number[];

const HEX_CODE = /^#(?:[0-9a-f]{3}){1,2}$/;
const NUMBERED_GRAY = /^gr[ae]y(100|[1-9]?\d)$/;
/** Spaces in a name are ignored, but the page reads the name again for each mark. */
const LONGEST_NAME = 50;
const BLACK = [0, 0, 0];

/** Any colour that a pen accepts, as `#rrggbb`. Anything else is black. */
export function cssColor(color: string): string {
  return hexCode(findRgb(color) ?? BLACK);
}

/** Reads a name, a `#` code, `[r, g, b]` or `r, g, b`. Text keeps its case; rgb becomes a code. */
export function checkColor(name: string, args: Arguments, mode: ColorMode): string {
  const color = args.length === 1 ? args[0] : args;
  if (typeof color === "string") {
    if (findRgb(color)) return color;
    const [better] = nearestNames(color.replaceAll(" ", ""), Object.keys(cssNames));
    if (better) throw wrongArgument("turtle.misspeltColor", name, color, { better });
    throw wrongArgument("turtle.unknownColor", name, color);
  }
  if (!Array.isArray(color) || color.length !== 3) throw wrongArgument("turtle.color", name, color);
  const rgb = Array.from(color, (part) =>
    mode === 1 ? roundHalfToEven(255 * checkNumber(name, part)) : checkWhole(name, part),
  );
  if (rgb.every((part) => part >= 0 && part <= 255)) return hexCode(rgb);
  throw wrongArgument(mode === 1 ? "turtle.rgbUnit" : "turtle.rgbByte", name, color);
}

/** What Python's getters return: a name as it was typed, and a code as rgb. */
export function reportColor(color: string, mode: ColorMode): string | number[] {
  if (!color.startsWith("#")) return color;
  return (findRgb(color) ?? BLACK).map((part) => (part * mode) / 255);
}

function findRgb(color: string): Rgb | undefined {
  if (color.length > LONGEST_NAME) return undefined;
  const text = color.toLowerCase();
  if (HEX_CODE.test(text)) {
    const digits = text.length === 4 ? text.replace(/\w/g, "$&$&") : text;
    return [1, 3, 5].map((start) => parseInt(digits.slice(start, start + 2), 16));
  }
  const name = text.replaceAll(" ", "");
  if (Object.hasOwn(cssNames, name)) return cssNames[name as keyof typeof cssNames];
  const percent = NUMBERED_GRAY.exec(name)?.[1];
  if (percent === undefined) return undefined;
  // Written so that the halves fall as in Tk's table: gray50 is 127 and gray70 is 179.
  const level = Math.floor(Number(percent) * 2.55 + 0.5);
  return [level, level, level];
}

function hexCode(rgb: Rgb): string {
  return `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}
