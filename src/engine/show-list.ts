import type { Size } from "../maze/grid.ts";
import { StudentError } from "../messages/message.ts";
import { Mark } from "../trace/trace.ts";
import { describeValue } from "../turtle/describe.ts";
import { spend } from "./meter.ts";
import { toCell } from "./cells.ts";
import type { Recorder } from "./recorder.ts";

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
export function createListWatcher(recorder: Recorder): ListWatcher {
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
