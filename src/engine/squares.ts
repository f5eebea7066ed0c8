import type { Board } from "../maze/board.ts";
import { StudentError } from "../messages/message.ts";
import { DEFAULT_PAINT } from "../trace/squares.ts";
import { Mark, type Scenery } from "../trace/trace.ts";
import { checkNumber, checkWhole } from "../turtle/arguments.ts";
import { checkColor } from "../turtle/colors.ts";
import { rainbow } from "../turtle/rainbow.ts";
import type { Recorder } from "./recorder.ts";
import { checkBoard } from "./scenery.ts";
import { createListWatcher } from "./show-list.ts";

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
