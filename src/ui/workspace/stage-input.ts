import { computed, signal, type Signal } from "@preact/signals";
import { centreOf, findCell, nearestCell } from "../../maze/board.ts";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import { markerDiameter } from "../../picture/paint-scenery.ts";
import { findClickedMark } from "../../trace/hit.ts";
import { afterMark } from "../../trace/position.ts";
import { turtlesAt } from "../../trace/turtles.ts";
import type { Point } from "../../turtle/paper.ts";
import type { Player } from "../player/player.ts";
import type { Session } from "../session/session.ts";
import { clampCell, moveCursor } from "../stage/cursor.ts";
import type { PointerHandlers } from "../stage/pointer.ts";
import type { Camera } from "../stage/view.ts";

/** In cells: reaches lines that run a little to one side of the centre. */
const TOLERANCE = 0.3;

/** What the pointer does on a session's stage: drag markers, pick strokes and answer predictions. */
export function handlersOf({ draft, runner, quiz, pointedCell }: Session): PointerHandlers {
  const { player } = runner;

  function cellAt(point: Point | undefined): Cell | undefined {
    const { board } = player.trace.value;
    return point && board && findCell(board, ...point);
  }

  function goToStroke(point: Point, tolerance: number): void {
    const trace = player.trace.value;
    const mark = findClickedMark(trace, player.position.value, point, tolerance);
    if (mark !== undefined) player.seek(afterMark(trace, mark));
  }

  return {
    grab([x, y], tolerance) {
      const { board, markers } = player.trace.value;
      if (!board || quiz) return undefined;
      const marker = markers.findLast(({ cell, isFixed }) => {
        if (isFixed) return false;
        const [markerX, markerY] = centreOf(board, cell);
        return Math.hypot(markerX - x, markerY - y) <= markerDiameter(board) / 2 + tolerance;
      });
      if (!marker) return undefined;
      let { cell: last } = marker;
      return (to) => {
        const cell = cellAt(to);
        if (cell && !isSameCell(cell, last)) draft.setParam(marker.name, (last = cell));
      };
    },

    click(point, tolerance) {
      const cell = cellAt(point);
      if (!player.barrier.value) goToStroke(point, tolerance);
      else if (cell) quiz?.answer(cell);
    },

    hover(point) {
      const cell = cellAt(point);
      if (String(cell) !== String(pointedCell.value)) pointedCell.value = cell;
    },
  };
}

/** Lets the keyboard click and drag on a board, a cell at a time. */
export class CellCursor {
  readonly #wanted = signal<Cell | undefined>(undefined);
  /** Undefined while the cursor is put away. */
  readonly cell = computed((): Cell | undefined => {
    const { board } = this.player.trace.value;
    return this.#wanted.value && board && clampCell(board, this.#wanted.value);
  });
  /** Kept from key to key, since a marker moves only once the sketch has run again. */
  #drag: ((to: Point) => void) | undefined;

  constructor(
    private readonly player: Player,
    private readonly handlers: PointerHandlers,
    private readonly camera: Signal<Camera>,
  ) {}

  /** Returns whether the key was one of the cursor's. */
  handleKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { board } = this.player.trace.value;
    const from = this.cell.value;
    if (!board || ctrlKey || metaKey || altKey) return false;
    if (!from) {
      if (key === "Enter") this.#wanted.value = this.#startingCell();
      return key === "Enter";
    }

    const to = moveCursor(key, from, board, this.camera);
    if (to) {
      this.#drag = shiftKey
        ? (this.#drag ?? this.handlers.grab?.(centreOf(board, from), 0))
        : undefined;
      this.#drag?.(centreOf(board, to));
      this.#wanted.value = to;
    } else if (key === "Enter" || key === " ")
      this.handlers.click?.(centreOf(board, from), board.size * TOLERANCE);
    else if (key === "Escape") this.putAway();
    else return false;
    return true;
  }

  putAway(): void {
    this.#wanted.value = this.#drag = undefined;
  }

  /** A prediction is about the turtle. Otherwise a marker is the likeliest thing to be wanted. */
  #startingCell(): Cell {
    const { trace, position, barrier } = this.player;
    const marker = trace.value.markers.find(({ isFixed }) => !isFixed);
    if (marker && !barrier.value) return marker.cell;
    const [turtle] = turtlesAt(trace.value, position.value.ink);
    return turtle ? nearestCell(trace.value.board!, turtle.pose.x, turtle.pose.y) : [0, 0];
  }
}
