import { StudentError, type MessageKey } from "../../messages/message.ts";
import { MAX_SIDE } from "../squares.ts";
import { tooLarge, type Line } from "./lines.ts";

/** A line in the one spelling that later steps read: a character for each square. */
export interface Row extends Line {
  /** Made of `#`, `.`, spaces, upper-case marks and `UNKNOWN`. */
  squares: string;
}

/** A way of writing squares. */
export interface Notation {
  split(text: string): string[];
  spellings: Map<string, string>;
  complaint: MessageKey;
  /** Road is a symbol that another file might as well use for wall. */
  hasOwnRoad?: boolean;
}

export const UNKNOWN = "?";

const MARKS = [..."SEGABsegab"].map((mark) => [mark, mark.toUpperCase()] as const);

const PICTURE: Notation = {
  // Tabs are harmless at the end of a line. Anywhere else their width is unknown.
  split: (text) => [...text.trimEnd().padEnd(text.length)],
  spellings: new Map([...MARKS, ["#", "#"], [".", "."], [" ", " "]]),
  complaint: "maze.unknownCharacter",
};

const DIGITS: Notation = {
  split(text) {
    // pandas saves 1 as 1.0, and numpy as 1.000000000000000000e+00.
    const fields = splitFields(text.replace(/(\.0+)?e\+00\b|\.0+\b/gi, ""));
    return fields.length === 1 ? [...fields[0]] : fields;
  },
  spellings: new Map([...MARKS, ["1", "#"], ["0", "."]]),
  complaint: "maze.unknownValue",
};

/** Goes by the majority of lines, since a title or a size line can look like either notation. */
export function chooseNotation(lines: Line[]): Notation {
  const digits = lines.filter(({ text }) => /^[01segab\s,;".+]+$/i.test(text) && /[01]/.test(text));
  const picture = lines.filter(({ text }) => /[#.]/.test(text) && !/[01]/.test(text));
  return digits.length > picture.length ? DIGITS : PICTURE;
}

/** Splits a line that a spreadsheet saved, leaving out the empty columns on either side. */
export function splitFields(text: string): string[] {
  const fields = text.replaceAll('"', "").split(/ *[,;\t] *| +/);
  return fields.slice(fields.findIndex(Boolean), fields.findLastIndex(Boolean) + 1);
}

export function spell(line: Line, { split, spellings }: Notation): Row {
  const squares = split(line.text)
    .map((value) => spellings.get(value) ?? UNKNOWN)
    .join("");
  if (squares.trim().length > MAX_SIDE && !squares.includes(UNKNOWN)) throw tooLarge(line.number);
  return { ...line, squares };
}

export function checkKnown(row: Row, notation: Notation): void {
  const index = row.squares.indexOf(UNKNOWN);
  if (index < 0) return;
  const value = notation.split(row.text)[index];
  const place = { line: row.number, column: index + 1 };
  if (value === "") throw new StudentError("maze.emptyValue", place);
  if (value === "\t") throw new StudentError("maze.tab", place);
  throw new StudentError(notation.complaint, { ...place, found: showValue(value) });
}

export function isDigits(notation: Notation): boolean {
  return notation.split === DIGITS.split;
}

/** Gives the code of a character that is invisible, or that would end the message's code span. */
export function showValue(value: string): string {
  return value.slice(0, 20).replace(/[\p{C}\p{Z}`]/gu, (character) => {
    const code = character.codePointAt(0)!.toString(16).toUpperCase();
    return `U+${code.padStart(4, "0")}`;
  });
}
