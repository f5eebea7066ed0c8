import { StudentError } from "../../messages/message.ts";
import type { Cell, Size } from "../grid.ts";
import { MAX_SIDE } from "../squares.ts";
import { tooLarge } from "./lines.ts";
import type { Row } from "./notation.ts";
import { showsSomething, type Sections, type SizeLine } from "./sections.ts";

/** Rows without their margins. A row is shorter than `cols` only if an editor may have trimmed it. */
export interface Rectangle {
  rows: Row[];
  cols: number;
}

/** Settles where the maze stops, which is hard only because a space can be road or margin. */
export function findRectangle(sections: Sections): Rectangle {
  const { body, size } = sections;
  const isSpaceRoad = !body.some(({ squares }) => squares.includes("."));
  const indent = findIndent(body, size);
  const unindented = body.map((row) => ({ ...row, squares: row.squares.slice(indent) }));
  const cols = findWidth(unindented, size);

  const rows = isSpaceRoad && size ? addOpenRows(unindented, sections, size) : unindented;
  // Trimming leaves nothing of a row that is all road, such as the middle one of three.
  const mayBeBlank = rows.length === (size?.rows ?? 3);
  for (const row of rows) {
    if (isSpaceRoad) checkSpacedRow(row, cols, mayBeBlank);
    else checkDottedRow(row, cols);
  }
  if (size && (size.rows !== rows.length || size.cols !== cols)) {
    const found = { foundRows: rows.length, foundCols: cols };
    throw new StudentError("maze.sizeMismatch", { ...size, ...found });
  }
  if (cols > MAX_SIDE) throw tooLarge(rows[0].number);
  if (isSpaceRoad && !size) checkMargins(sections, indent, cols);
  return { rows: rows.map((row) => ({ ...row, squares: row.squares.slice(0, cols) })), cols };
}

export function wrongWidth({ number, squares }: Row, expected: number): StudentError {
  const found = squares.length < expected ? squares.length : squares.trimEnd().length;
  return new StudentError("maze.rowWidth", { line: number, found, expected });
}

function findIndent(body: Row[], size?: SizeLine): number {
  const indent = Math.min(...body.filter(showsSomething).map((row) => row.squares.search(/\S/)));
  const end = Math.max(...body.map(visibleWidth));
  return size && end - indent < size.cols ? 0 : indent;
}

function findWidth(rows: Row[], size?: SizeLine): number {
  const widths = rows.map(visibleWidth);
  const fits = ({ squares }: Row): boolean => squares.length === size?.cols;
  if (size && (widths.includes(size.cols) || rows.every(fits))) return size.cols;
  if (haveOneLength(rows)) return Math.max(...widths);
  // Going by the majority blames the one row that is too long, and not all the others.
  const median = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const isMajority = widths.filter((width) => width === median).length > widths.length / 2;
  return isMajority && median > 0 ? median : Math.max(...widths);
}

/** Takes in lines of spaces above and below, if that is just what the size line calls for. */
function addOpenRows(body: Row[], { above, below }: Sections, size: SizeLine): Row[] {
  const isOpenRow = ({ squares }: Row): boolean => squares.length === size.cols;
  const rows = [...above.filter(isOpenRow), ...body, ...below.filter(isOpenRow)];
  return rows.length === size.rows ? rows : body;
}

function checkSpacedRow(row: Row, cols: number, mayBeBlank: boolean): void {
  if (!showsSomething(row) && !mayBeBlank && row.squares.length !== cols) {
    throw new StudentError("maze.blankLine", { line: row.number });
  }
  // An editor trims all of a row's trailing spaces or none of them.
  const isCutShort = row.squares.length < cols && row.squares.endsWith(" ");
  if (isCutShort || visibleWidth(row) > cols) throw wrongWidth(row, cols);
}

function checkDottedRow(row: Row, cols: number): void {
  const squares = row.squares.trimEnd();
  if (squares === "") throw new StudentError("maze.blankLine", { line: row.number });
  if (squares.includes(" ")) throw new StudentError("maze.mixedRoad", { line: row.number });
  if (squares.length !== cols) throw wrongWidth({ ...row, squares }, cols);
}

/** Spaces beside an outer wall are margin. Beside an open edge they could as well be road. */
function checkMargins({ body, above, below }: Sections, indent: number, cols: number): void {
  const end = indent + cols;
  const column = (c: number): string => body.map(({ squares }) => squares[c] ?? " ").join("");
  const [top, bottom] = [body[0], body[body.length - 1]];
  const sides = [
    { row: top, hasMargin: indent > 0, edge: column(indent) },
    { row: top, hasMargin: body.every((row) => row.squares.length > end), edge: column(end - 1) },
    {
      row: top,
      hasMargin: above.at(-1)?.squares.length === end,
      edge: top.squares.slice(indent, end),
    },
    {
      row: bottom,
      hasMargin: below.at(0)?.squares.length === end,
      edge: bottom.squares.slice(indent, end),
    },
  ];
  const unclear = sides.find(({ hasMargin, edge }) => hasMargin && isOpenEdge(edge));
  if (unclear) throw new StudentError("maze.unclearEdge", { line: unclear.row.number });
}

/** An outer wall has two doors at most, and is mostly wall. */
function isOpenEdge(edge: string): boolean {
  const gaps = edge.replaceAll("#", "").length;
  return gaps > 2 || gaps > edge.length / 2;
}

function haveOneLength(rows: Row[]): boolean {
  return rows.every(({ squares }) => squares.length === rows[0].squares.length);
}

function visibleWidth({ squares }: Row): number {
  return squares.trimEnd().length;
}

export function sizeOf({ rows, cols }: Rectangle): Size {
  return { rows: rows.length, cols };
}

/** Undefined beyond the end of a trimmed row. */
export function squareAt({ rows }: Rectangle, [r, c]: Cell): string | undefined {
  return rows[r]?.squares[c];
}

/** The outermost squares, row by row. */
export function borderOf({ rows, cols }: Size): Cell[] {
  const everyColumn = Array.from({ length: cols }, (_, c) => c);
  const sides = [...new Set([0, cols - 1])];
  return Array.from({ length: rows }, (_, r) =>
    (r === 0 || r === rows - 1 ? everyColumn : sides).map((c): Cell => [r, c]),
  ).flat();
}

/** The outermost squares that are neither wall nor mark. */
export function gapsOf(rectangle: Rectangle): Cell[] {
  return borderOf(sizeOf(rectangle)).filter((cell) =>
    /[ .]/.test(squareAt(rectangle, cell) ?? " "),
  );
}
