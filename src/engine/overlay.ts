import { isInside, type Cell, type Size } from "../maze/grid.ts";
import { toCell } from "./cells.ts";
import { cellAt } from "../maze/square-facts.ts";
import { shorten } from "../messages/text.ts";
import type { Overlay } from "../trace/snapshot.ts";
import { isList } from "../turtle/arguments.ts";

const MOST_LABELLED_CELLS = 10_000;
const TEXT_LENGTH = 4;
/** The strength of the smallest number, so that it still differs from an empty cell. */
const FAINTEST = 0.25;
/** By the difference in rows and columns. */
const ARROWS: Record<string, string> = { "-1,0": "↑", "1,0": "↓", "0,-1": "←", "0,1": "→" };

export function canOverlay(value: unknown, board: Size): boolean {
  return isGrid(value, board) || findCells(value, board) !== undefined;
}

export function findOverlay(path: string, value: unknown, board: Size): Overlay | undefined {
  if (isGrid(value, board)) {
    const values = value.flatMap((row) => [...row]);
    const texts =
      values.length <= MOST_LABELLED_CELLS
        ? values.map((each, i) => textOf(each, cellAt(board, i)))
        : [];
    return { path, strengths: strengthsOf(values), texts };
  }
  const cells = findCells(value, board);
  return cells && { path, cells: Int32Array.from(cells.flat()) };
}

export function isGrid(value: unknown, { rows, cols }: Size): value is unknown[][] {
  return (
    isList(value) &&
    value.length === rows &&
    [...value].every((row) => isList(row) && row.length === cols)
  );
}

function findCells(value: unknown, board: Size): Cell[] | undefined {
  const single = toCell(value);
  if (single && isList(value) && value.length === 2)
    return isInside(board, single) ? [single] : undefined;
  if (!Array.isArray(value) && !(value instanceof Set)) return undefined;
  const cells = [...value].map(toCell).filter((cell) => cell !== undefined);
  // A list of neighbours may reach just past the edge; a list of directions is not about the board.
  const inside = cells.filter((cell) => isInside(board, cell));
  return cells.length === [...value].length && (inside.length > 0 || cells.length === 0)
    ? inside
    : undefined;
}

function amountOf(value: unknown): number {
  const amount = isList(value) ? value.length : typeof value === "number" ? value : Number(!!value);
  return Number.isFinite(amount) ? Math.max(0, amount) : 0;
}

function strengthsOf(values: unknown[]): Float32Array {
  const amounts = Float32Array.from(values, amountOf);
  const largest = amounts.reduce((a, b) => Math.max(a, b), 0);
  return amounts.map((amount) => amount && FAINTEST + ((1 - FAINTEST) * amount) / largest);
}

/** A value that is a cell, as in `parent`, points to it if it is next door and else names it. */
function textOf(value: unknown, [r, c]: Cell): string {
  const cell = isList(value) && value.length !== 2 ? undefined : toCell(value);
  if (cell) return ARROWS[`${cell[0] - r},${cell[1] - c}`] ?? cell.join();
  if (isList(value)) return value.length > 0 ? `[${value.length}]` : "";
  if (typeof value === "string") return value.slice(0, TEXT_LENGTH);
  return typeof value === "number" ? shorten(String(value), TEXT_LENGTH) : "";
}
