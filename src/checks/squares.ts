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
  const colors = pens.map(({ color }) => cssColor(color));
  const events: SquareEvent[] = [];
  marks.kind.forEach((kind, i) => {
    const type = TYPES[kind];
    if (!type || pens[marks.pen[i]].decorative) return;
    const cell = cellAt(board!, marks.amount[i]);
    events.push(type === "paint" ? { type, cell, color: colors[marks.pen[i]] } : { type, cell });
  });
  return events;
}
