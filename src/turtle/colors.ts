import { nearestNames } from "../messages/spelling.ts";
import {
  checkNumber,
  checkWhole,
  roundHalfToEven,
  wrongArgument,
  type Arguments,
} from "./arguments.ts";
import { findNamedColor, PLAIN_NAMES, type Rgb } from "./color-names.ts";

/** The value of a full red, green or blue part. */
export type ColorMode = 1 | 255;

/** Python's colour for a pen or a fill that leaves no ink. */
export const NO_COLOR = "";

const HEX_CODE = /^#(?:[0-9a-f]{3}){1,4}$/;
/** Spaces in a name are ignored, but the page reads the name again for each mark. */
const LONGEST_NAME = 50;
const BLACK = [0, 0, 0];

/** A name or a code as `#rrggbb`, and `NO_COLOR` as clear. Anything else is black. */
export function cssColor(color: string): string {
  return color === NO_COLOR ? "transparent" : hexCode(findRgb(color) ?? BLACK);
}

/** Reads a name, a `#` code, `[r, g, b]` or `r, g, b`. Text keeps its case; rgb becomes a code. */
export function checkColor(name: string, args: Arguments, mode: ColorMode): string {
  const color = args.length === 1 ? args[0] : args;
  if (typeof color === "string") {
    if (findRgb(color)) return color;
    const [better] = nearestNames(color.replaceAll(" ", ""), Object.keys(PLAIN_NAMES));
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

/** As `checkColor`, but a turtle may also have no colour. */
export function checkInk(name: string, args: Arguments, mode: ColorMode): string {
  return args.length === 1 && args[0] === NO_COLOR ? NO_COLOR : checkColor(name, args, mode);
}

/** What Python's getters return: a name as it was typed, and a code as rgb. */
export function reportColor(color: string, mode: ColorMode): string | number[] {
  if (!color.startsWith("#")) return color;
  return (findRgb(color) ?? BLACK).map((part) => (part * mode) / 255);
}

function findRgb(color: string): Rgb | undefined {
  if (color.length > LONGEST_NAME) return undefined;
  const text = color.toLowerCase();
  if (!HEX_CODE.test(text)) return findNamedColor(text.replaceAll(" ", ""));
  const width = (text.length - 1) / 3;
  return [0, 1, 2].map((part) => {
    const digits = text.slice(1 + part * width).slice(0, width);
    return parseInt(digits.repeat(2).slice(0, 2), 16);
  });
}

function hexCode(rgb: Rgb): string {
  return `#${rgb.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** Few enough that a large picture uses each pen many times. */
const STEPS = 120;
/** When red, green and blue are brightest, in turns. */
const PEAKS = [0.6, 0.3, -0.05];

const COLORS = Array.from({ length: STEPS }, (_, step) => {
  const parts = PEAKS.map((peak) => 175 + 80 * Math.cos(2 * Math.PI * (step / STEPS - peak)));
  return `#${parts.map((part) => Math.round(part).toString(16)).join("")}`;
});

/** A light colour: blue at 0, then green, yellow, pink, and blue again at 1. It goes round for ever. */
export function rainbow(turns: number): string {
  return COLORS[((Math.floor(turns * STEPS) % STEPS) + STEPS) % STEPS] ?? COLORS[0];
}
