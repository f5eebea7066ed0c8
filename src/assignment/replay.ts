import { itemsOf } from "../checks/picture/items.ts";
import { backgroundAt, LEAVES_INK, visibleAt } from "../trace/ink.ts";
import { Mark, type Trace } from "../trace/trace.ts";
import type { Point } from "../turtle/paper.ts";

/**
 * A sketch of plain commands that leaves what a run drew and printed, and tells nothing of how.
 * A trace could not be stored in its place: its shape may change in any release, and a sketch's
 * names never do.
 */
export function replayOf(trace: Trace): string {
  const { marks, pens, fills, labels, board, output } = trace;
  const lines: string[] = [];
  const call = (name: string, ...args: unknown[]): void =>
    void lines.push(`${name}(${args.map((each) => JSON.stringify(each))})`);

  const state = new Map<string, string>();
  /** Leaves out a command that would change nothing. */
  function set(name: string, ...args: unknown[]): void {
    if (state.get(name) !== JSON.stringify(args)) call(name, ...args);
    state.set(name, JSON.stringify(args));
  }
  const rounded = (point: Point): number[] => point.map((part) => +part.toFixed(2));
  function moveTo(point: Point, pen: "pendown" | "penup"): void {
    if (state.get("goto") === JSON.stringify(rounded(point))) return;
    if (state.get("pen") !== pen) call(pen);
    state.set("pen", pen);
    set("goto", ...rounded(point));
  }

  call("hideturtle");
  call("bgcolor", backgroundAt(trace, marks.kind.length));
  if (board) call("makeBoard", board.rows, board.cols);
  for (const { cell, color } of itemsOf(trace, "square")) call("paint", ...cell!, color);

  const isVisible = visibleAt(trace, marks.kind.length);
  // A fill lies under what was drawn while it was open.
  const layerOf = (i: number): number =>
    marks.kind[i] === Mark.Fill ? fills[marks.amount[i]].firstMark - 0.5 : i;
  const inked = [...marks.kind.keys()]
    .filter((i) => LEAVES_INK[marks.kind[i]] && isVisible(i) && !pens[marks.pen[i]].decorative)
    .sort((a, b) => layerOf(a) - layerOf(b));

  for (const i of inked) {
    const [kind, pen, at] = [marks.kind[i], pens[marks.pen[i]], [marks.x[i], marks.y[i]] as Point];
    set("pencolor", pen.color);
    if (kind === Mark.Fill || kind === Mark.Stamp) set("fillcolor", pen.fill);
    if (kind === Mark.Line) {
      set("pensize", pen.width);
      moveTo([marks.fromX[i], marks.fromY[i]], "penup");
      moveTo(at, "pendown");
    } else if (kind === Mark.Fill) {
      const { points } = fills[marks.amount[i]];
      moveTo(points[0], "penup");
      call("begin_fill");
      for (const point of points) moveTo(point, "penup");
      call("end_fill");
    } else {
      moveTo(at, "penup");
      if (kind === Mark.Dot) call("dot", pen.width);
      else if (kind === Mark.Text) {
        const { text, align, family, size } = labels[marks.amount[i]];
        call("write", text, false, align, [family, size]);
      } else {
        set("shape", pen.parts ? "turtle" : pen.shape);
        set("shapetransform", ...(pen.matrix ?? [1, 0, 0, 1]));
        set("setheading", marks.heading[i]);
        call("stamp");
      }
    }
  }
  for (const { text } of output) call("print", text);
  return lines.join("\n");
}
