import type { Cell } from "../maze/grid.ts";
import { cellAt } from "../maze/square-facts.ts";
import { Mark, type Trace } from "../trace/trace.ts";
import { cssColor } from "../turtle/colors.ts";

/** One thing that a sketch did to a square. Only paint has a colour, as `#rrggbb`. */
export interface SquareEvent {
  type: "paint" | "erase" | "reveal";
  cell: Cell;
  color?: string;
}

const TYPES: Record<number, SquareEvent["type"]> = {
  [Mark.Paint]: "paint",
  [Mark.Erase]: "erase",
  [Mark.Reveal]: "reveal",
};

/** In order, without those made inside `decorate`. */
export function squareEventsOf({ marks, pens, board }: Trace): SquareEvent[] {
  return [...marks.kind].flatMap((kind, i) => {
    const [type, { color, decorative }] = [TYPES[kind], pens[marks.pen[i]]];
    if (!type || decorative) return [];
    const cell = cellAt(board!, marks.amount[i]);
    return [type === "paint" ? { type, cell, color: cssColor(color) } : { type, cell }];
  });
}
