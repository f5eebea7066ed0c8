import type { Signal } from "@preact/signals";
import { centreOf, findCell } from "../../maze/board.ts";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import { findClickedMark } from "../../trace/hit.ts";
import { markerDiameter } from "../../picture/paint-scenery.ts";
import { afterMark } from "../../trace/position.ts";
import type { Point } from "../../turtle/paper.ts";
import type { Session } from "../session/session.ts";
import type { Handlers } from "../stage/pointer.ts";

/** What the pointer does on a session's stage: drag markers, pick strokes and answer predictions. */
export function handlersOf(
  { draft, runner, quiz }: Session,
  pointedCell: Signal<Cell | undefined>,
): Handlers {
  const { player } = runner;

  function cellAt(point: Point | undefined): Cell | undefined {
    const { board } = player.trace.value;
    return point && board && findCell(board, ...point);
  }

  function goToStroke(point: Point, slack: number): void {
    const trace = player.trace.value;
    const mark = findClickedMark(trace, player.position.value, point, slack);
    if (mark !== undefined) player.seek(afterMark(trace, mark));
  }

  return {
    grab([x, y], slack) {
      const { board, markers } = player.trace.value;
      if (!board || quiz) return undefined;
      const marker = markers.findLast(({ cell, isFixed }) => {
        if (isFixed) return false;
        const [markerX, markerY] = centreOf(board, cell);
        return Math.hypot(markerX - x, markerY - y) <= markerDiameter(board) / 2 + slack;
      });
      if (!marker) return undefined;
      let { cell: last } = marker;
      return (to) => {
        const cell = cellAt(to);
        if (cell && !isSameCell(cell, last)) draft.setParam(marker.name, (last = cell));
      };
    },

    click(point, slack) {
      const cell = cellAt(point);
      if (!player.fence.value) goToStroke(point, slack);
      else if (cell) quiz?.answer(cell);
    },

    hover(point) {
      const cell = cellAt(point);
      if (String(cell) !== String(pointedCell.value)) pointedCell.value = cell;
    },
  };
}
