import type { Board } from "../maze/board.ts";
import type { Size } from "../maze/grid.ts";
import { StudentError } from "../messages/message.ts";
import { DEFAULT_PAINT } from "../trace/squares.ts";
import { Mark, type Scenery } from "../trace/trace.ts";
import { checkNumber, checkWhole } from "../turtle/arguments.ts";
import { checkColor, rainbow } from "../turtle/colors.ts";
import { describeValue } from "../turtle/describe.ts";
import { toCell } from "./cells.ts";
import { spend } from "./meter.ts";
import type { Recorder } from "./recorder.ts";
import { checkBoard } from "./scenery.ts";

type SquareFunctions = Record<string, unknown> & {
  showList(list: unknown): (() => void) | undefined;
};

/** Makes the functions for painting the board square by square. */
export function createSquareFunctions(scenery: Scenery, recorder: Recorder): SquareFunctions {
  const knownColors = new Map<unknown, string>();
  const lists = createListWatcher(recorder);

  function useBoard(caller: string): Board {
    const board = checkBoard(scenery, caller);
    scenery.hasSquares = true;
    return board;
  }

  function checkSquare(caller: string, r: unknown, c: unknown): number {
    const { rows, cols } = useBoard(caller);
    if (Array.isArray(r)) throw new StudentError("run.squareAsPair", { caller });
    const [row, col] = [checkWhole(caller, r), checkWhole(caller, c)];
    if (row >= 0 && row < rows && col >= 0 && col < cols) return row * cols + col;
    throw new StudentError("run.squareOutside", {
      caller,
      row,
      col,
      lastRow: rows - 1,
      lastCol: cols - 1,
    });
  }

  function readColor(color: unknown): string {
    const known = knownColors.get(color) ?? checkColor("paint", [color], 1).toLowerCase();
    if (typeof color === "string") knownColors.set(color, known);
    return known;
  }

  return {
    paint(r: unknown, c: unknown, ...color: unknown[]): void {
      const square = checkSquare("paint", r, c);
      // The list may have been changed by index, which nothing announces.
      lists.catchUp();
      recorder.square(Mark.Paint, square, readColor(color.length > 0 ? color[0] : DEFAULT_PAINT));
    },
    erase: (r: unknown, c: unknown): void =>
      recorder.square(Mark.Erase, checkSquare("erase", r, c)),
    reveal: (r: unknown, c: unknown): void =>
      recorder.square(Mark.Reveal, checkSquare("reveal", r, c)),
    fog(): void {
      useBoard("fog");
      recorder.square(Mark.Fog, 0);
    },
    showList: (list) => (lists.watch(list, useBoard("showList")) ? lists.catchUp : undefined),
    rainbow: (turns: unknown): string => rainbow(checkNumber("rainbow", turns)),
  };
}

/** Each change reads the whole list again. On a larger board single squares cannot be seen anyway. */
const MOST_SQUARES = 151 * 151;
const COST_PER_ITEM = 1;
const COST_PER_OTHER_ITEM = 16;

interface ListWatcher {
  /** Shows a list in place of any earlier one. Returns false if the board is too large for that. */
  watch(list: unknown, board: Size): boolean;
  /** Records how the list has changed. */
  catchUp(): void;
}

/** Records which squares join and leave a stack or a queue. */
function createListWatcher(recorder: Recorder): ListWatcher {
  let shown: { list: unknown[]; board: Size } | undefined;
  let waiting: number[] = [];
  /** For each square, the last reading of the list that found it. */
  let foundAt = new Uint32Array();
  let reading = 1;

  function catchUp(): void {
    if (!shown) return;
    const { list, board } = shown;
    const before = waiting;
    spend(COST_PER_ITEM * (list.length + 1));
    waiting = [];
    reading++;
    for (let i = 0; i < list.length; i++) {
      const square = findSquare(list[i], board);
      if (square < 0) continue;
      if (foundAt[square] < reading - 1) recorder.square(Mark.Wait, square);
      if (foundAt[square] < reading) waiting.push(square);
      foundAt[square] = reading;
    }
    for (const square of before)
      if (foundAt[square] < reading) recorder.square(Mark.Unwait, square);
  }

  function watch(list: unknown, board: Size): boolean {
    if (!Array.isArray(list))
      throw new StudentError("run.showList", { value: describeValue(list) });
    if (board.rows * board.cols > MOST_SQUARES) return false;
    if (!shown) foundAt = new Uint32Array(board.rows * board.cols);
    shown = { list, board };
    catchUp();
    return true;
  }

  return { watch, catchUp };
}

/** Pairs are read without allocating, since this runs for each item at each change. */
function findSquare(item: unknown, { rows, cols }: Size): number {
  if (!Array.isArray(item)) spend(COST_PER_OTHER_ITEM);
  const cell = Array.isArray(item) ? item : toCell(item);
  const r = cell?.[0];
  const c = cell?.[1];
  const isSquare =
    Number.isInteger(r) && Number.isInteger(c) && r >= 0 && r < rows && c >= 0 && c < cols;
  return isSquare ? r * cols + c : -1;
}
