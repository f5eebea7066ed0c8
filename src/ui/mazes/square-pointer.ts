import type { Signal } from "@preact/signals";
import { findCell, nearestCell, type Board } from "../../maze/board.ts";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import { clampCell } from "../stage/cursor.ts";
import type { Handlers } from "../stage/pointer.ts";

export interface SquareActions {
  /** `slack` is how many squares the pointer may have missed by. */
  onClick(square: Cell, slack: number): void;
  /** Follows a click on the first square. Without it, dragging pans. */
  onDrag?(from: Cell, to: Cell): void;
}

/** Turns the stage's points into squares. The stage keeps its first handlers, hence `current`. */
export function squareHandlers(
  current: () => SquareActions & { board: Board },
  pointed: Signal<Cell | undefined>,
): Handlers {
  let hasDragged = false;
  return {
    grab(start) {
      hasDragged = false;
      const { board, onDrag } = current();
      const first = findCell(board, ...start);
      if (!first || !onDrag) return undefined;
      let last = first;
      return (point) => {
        const square = nearestCell(board, ...point);
        if (!hasDragged) current().onClick(first, 0);
        hasDragged = true;
        if (isSameCell(square, last)) return;
        current().onDrag?.(last, square);
        pointed.value = last = square;
      };
    },
    click(point, distance) {
      const { board, onClick } = current();
      const slack = Math.round(distance / board.size);
      const near = nearestCell(board, ...point);
      const square = clampCell(board, near);
      const miss = Math.max(Math.abs(near[0] - square[0]), Math.abs(near[1] - square[1]));
      if (miss <= slack && !hasDragged) onClick(square, slack);
    },
    hover(point) {
      const square = point && findCell(current().board, ...point);
      if (String(square) !== String(pointed.value)) pointed.value = square;
    },
  };
}
