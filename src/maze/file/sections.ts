import { StudentError } from "../../messages/message.ts";
import type { Size } from "../grid.ts";
import { MAX_SIDE } from "../squares.ts";
import { tooLarge, type Line } from "./lines.ts";
import { checkKnown, spell, splitFields, UNKNOWN, type Notation, type Row } from "./notation.ts";

export interface SizeLine extends Size {
  line: number;
}

export interface Sections {
  size?: SizeLine;
  /** From the first row that shows anything to the last. */
  body: Row[];
  /** The blank lines that touch the body, in order. Spaces in them could be road. */
  above: Row[];
  below: Row[];
}

/** Tells the maze from the title, the size line and the blank lines around it. */
export function findSections(lines: Line[], notation: Notation): Sections {
  const first = lines.findIndex((line) => isMazeRow(spell(line, notation)));
  if (first < 0) refuseWithoutRows(lines, notation);
  const extra = lines.slice(first + MAX_SIDE).find(({ text }) => splitFields(text).length > 0);
  if (extra) throw tooLarge(extra.number);

  const rows = lines.map((line) => spell(line, notation));
  const heading = rows.slice(0, first);
  const body = rows.slice(first, rows.findLastIndex(showsSomething) + 1);
  const previous = heading.at(-1);
  if (previous && isMistypedRow(previous, body[0].squares.length)) checkKnown(previous, notation);
  const size = findSizeLine(heading);
  for (const row of body) checkKnown(row, notation);
  return {
    size,
    body,
    above: heading.slice(heading.findLastIndex(showsSomething) + 1),
    below: rows.slice(first + body.length),
  };
}

export function showsSomething({ squares }: Row): boolean {
  return squares.trim() !== "";
}

function isMazeRow(row: Row): boolean {
  const { squares } = row;
  if (squares.includes(UNKNOWN)) return false;
  // A title such as "Sea" is spelt in marks, but a row has two at most.
  return /[#.]/.test(squares) || (/^ *(\w *){1,2}$/.test(squares) && !parseSize(row));
}

/** Dropping a top row with a typo in it, as if it were a title, would shift the whole maze. */
function isMistypedRow(row: Row, width: number): boolean {
  if (parseSize(row) || row.squares.length < width / 2) return false;
  if (row.text.length === width && new Set(row.text).size === 1) return true;
  const squares = [...row.squares.slice(0, width)];
  const known = squares.filter((square) => square === "#" || square === ".");
  return known.length > squares.filter((square) => square === UNKNOWN).length;
}

function findSizeLine(heading: Line[]): SizeLine | undefined {
  let size: SizeLine | undefined;
  for (const line of heading) {
    const parsed = parseSize(line);
    if (!parsed && !/^\d+( \d+)*$/.test(splitFields(line.text).join(" "))) continue;
    // Other programs put the ends here, in orders of their own.
    if (size || !parsed) throw new StudentError("maze.unknownNumbers", { line: line.number });
    if (Math.max(parsed.rows, parsed.cols) > MAX_SIDE) throw tooLarge(line.number);
    size = parsed;
  }
  return size;
}

export function parseSize({ number, text }: Line): SizeLine | undefined {
  const match = /^(\d+)(?: ?[x×*、] ?| )(\d+)$/i.exec(splitFields(text).join(" "));
  return match ? { line: number, rows: Number(match[1]), cols: Number(match[2]) } : undefined;
}

/** The longest line is the likeliest to be a row, drawn in some way that we do not read. */
function refuseWithoutRows(lines: Line[], notation: Notation): never {
  const longest = lines
    .filter((line) => !parseSize(line))
    .toSorted((a, b) => b.text.length - a.text.length)
    .at(0);
  if (longest) checkKnown(spell(longest, notation), notation);
  throw new StudentError("maze.empty");
}
