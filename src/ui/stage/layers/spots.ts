import type { Spots } from "../../../checks/check.ts";
import { centreOf, type Board } from "../../../maze/board.ts";
import type { Cell } from "../../../maze/grid.ts";
import type { Stretch } from "../../../trace/difference.ts";
import type { Layer } from "../scene.ts";

export const FAULT_COLOR = "#e3008c";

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
      if (!board) continue;
      const diameter = Math.max(board.size * 0.9, 10 * pixel);
      for (const cell of cells.slice(0, MOST_SPOTS)) p.circle(...centreOf(board, cell), diameter);
    }
  };
}
