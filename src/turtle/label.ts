import { checkOneOf, wrongArgument } from "./arguments.ts";
import type { Label } from "./paper.ts";

type Font = Pick<Label, "family" | "size" | "bold" | "italic">;

export const DEFAULT_FONT: Font = { family: "Arial", size: 8, bold: false, italic: false };

const ALIGNMENTS = ["left", "center", "right"] as const;
const SHARE_TO_THE_RIGHT = { left: 1, center: 0.5, right: 0 };
/** Tk's words. The last two are accepted but not drawn. */
const STYLES = ["normal", "bold", "italic", "roman", "underline", "overstrike"];
const UNITS_PER_POINT = 4 / 3;
/** From here on come Chinese characters and emoji, which are about square. */
const FIRST_WIDE_CHARACTER = "\u2e80";
const NARROW_WIDTH = 0.55;
const LONGEST_FAMILY = 200;

export function checkAlignment(name: string, value: unknown): Label["align"] {
  return checkOneOf(name, typeof value === "string" ? value.toLowerCase() : value, ALIGNMENTS);
}

/** Reads `[family, size, style]` or `"family size style"`. Only the family is required. */
export function checkFont(name: string, font: unknown): Font {
  const parts = partsOf(font);
  const [family, , ...styles] = parts;
  const given = parts.length > 1 ? parts[1] : 0;
  const size = typeof given === "string" ? Number(given) : given;
  const isSize = typeof size === "number" && Number.isFinite(size);
  if (
    typeof family !== "string" ||
    family.length > LONGEST_FAMILY ||
    !isSize ||
    !styles.every((style) => typeof style === "string")
  ) {
    throw wrongArgument("turtle.font", name, font);
  }
  const words: string[] = styles.join(" ").toLowerCase().match(/\S+/g) ?? [];
  for (const word of words) checkOneOf(name, word, STYLES);
  // To Tk, a negative size is in pixels and 0 is the default.
  const points = size < 0 ? -size / UNITS_PER_POINT : size || DEFAULT_FONT.size;
  return { family, size: points, bold: words.includes("bold"), italic: words.includes("italic") };
}

function partsOf(font: unknown): unknown[] {
  // Tk also takes the styles as a list of their own.
  if (Array.isArray(font)) return Array.isArray(font[2]) ? [font[0], font[1], ...font[2]] : font;
  if (typeof font !== "string") return [];
  // The family is all that comes before the size. Tk puts braces round one of several words.
  return font.replace(/[{}]/g, "").split(/ (-?\d+(?:\.\d+)?)(?: |$)/);
}

/** How far right of the turtle the text ends. An estimate: there are no fonts here to measure. */
export function estimateReach({ text, size, align }: Label): number {
  let widest = 0;
  let width = 0;
  for (const character of text) {
    if (character === "\n") width = 0;
    else width += character < FIRST_WIDE_CHARACTER ? NARROW_WIDTH : 1;
    widest = Math.max(widest, width);
  }
  return widest * size * UNITS_PER_POINT * SHARE_TO_THE_RIGHT[align];
}
