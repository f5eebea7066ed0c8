import type { Spots } from "../../../checks/verdict.ts";
import { centreOf, type Board } from "../../../maze/board.ts";
import type { Cell } from "../../../maze/grid.ts";
import type { Stretch } from "../../../trace/difference.ts";
import type { Layer } from "../scene.ts";

const FAULT_COLOR = "#e3008c";

const MOST_SPOTS = 2000;

/** Rings cells and marks lines, edged in white so that they show on any ink. */
export function spotsLayer(
  { cells = [], passages = [], stretches = [] }: Spots,
  board?: Board,
  color = FAULT_COLOR,
): Layer {
  const between = ([a, b]: Cell[]): Stretch => ({
    from: centreOf(board!, a),
    to: centreOf(board!, b),
  });
  const lines = [...stretches, ...(board ? passages.map(between) : [])].slice(0, MOST_SPOTS);
  return ({ p, pixel }) => {
    p.noFill();
    for (const [stroke, width] of [
      ["#ffffff", 6],
      [color, 3],
    ] as const) {
      p.stroke(stroke);
      p.strokeWeight(width * pixel * (board && board.size < 14 * pixel ? 0.6 : 1));
      for (const { from, to } of lines) p.line(...from, ...to);
      // The beads tell a marked line from the sketch's own, whatever its colour.
      for (const end of lines.flatMap(({ from, to }) => [from, to])) p.circle(...end, 4 * pixel);
      if (!board) continue;
      const diameter = Math.max(board.size * 0.9, 10 * pixel);
      for (const cell of cells.slice(0, MOST_SPOTS)) p.circle(...centreOf(board, cell), diameter);
    }
  };
}

/** Crosses a cell out. */
export function crossLayer(cell: Cell, board: Board): Layer {
  const [x, y] = centreOf(board, cell);
  return (brush) => {
    const arm = Math.max(board.size * 0.3, 5 * brush.pixel);
    const stretches = [arm, -arm].map((rise): Stretch => ({
      from: [x - arm, y - rise],
      to: [x + arm, y + rise],
    }));
    spotsLayer({ stretches }, board)(brush);
  };
}
