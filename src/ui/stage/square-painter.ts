import { coverSquares, paintColors } from "../../picture/paint-squares.ts";
import { packColor } from "../../picture/surface.ts";
import { squaresAt, type SquareState } from "../../trace/squares.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import { Sheet } from "./sheet.ts";
import type { View } from "./view.ts";

/** Paints a trace's squares at any mark, and keeps the sheets for as long as the mark is the same. */
export class SquarePainter {
  #finished: Sheet | undefined;
  #latest: { count: number; under: Sheet; over: Sheet } | undefined;

  constructor(
    private readonly trace: Trace,
    private readonly view: View,
  ) {}

  get finished(): Sheet {
    const state = (): SquareState => squaresAt(this.trace, this.trace.marks.kind.length);
    return (this.#finished ??= this.#sheetOf(paintColors(this.trace, state())));
  }

  /** What lies under the turtle's ink, and what lies over it. */
  at(count: number): { under: Sheet; over: Sheet } {
    if (this.#latest?.count === count) return this.#latest;
    const state = squaresAt(this.trace, count);
    const under = this.#sheetOf(paintColors(this.trace, state), this.#latest?.under);
    const over = this.#latest?.over.become(undefined) ?? new Sheet(this.view);
    coverSquares(new CanvasSurface(over.context), this.trace.board!, state);
    this.#latest = { count, under, over };
    return this.#latest;
  }

  /** The squares that some of the first `count` marks touched, in one colour. */
  pickedOut(only: Uint8Array, count: number, color: string): Sheet {
    const { marks, board } = this.trace;
    const colors = new Uint32Array(board!.rows * board!.cols);
    const packed = packColor(color);
    for (let i = 0; i < count; i++) {
      if (only[i] && marks.kind[i] >= Mark.Paint && marks.kind[i] !== Mark.Fog)
        colors[marks.amount[i]] = packed;
    }
    return this.#sheetOf(colors);
  }

  #sheetOf(colors: Uint32Array, used?: Sheet): Sheet {
    const sheet = used?.become(undefined) ?? new Sheet(this.view);
    new CanvasSurface(sheet.context).squares(this.trace.board!, colors);
    return sheet;
  }
}
