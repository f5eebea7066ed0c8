import { paintBoard } from "../../picture/paint-scenery.ts";
import { coverSquares, paintColors } from "../../picture/paint-squares.ts";
import { packColor } from "../../picture/surface.ts";
import { backgroundAt } from "../../trace/ink.ts";
import { squaresAt, type SquareState } from "../../trace/squares.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import { WORLD_SIZE } from "../../turtle/paper.ts";
import { Sheet } from "./bitmap.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import { InkPainter } from "./ink-painter.ts";
import type { P5 } from "./p5-pool.ts";
import type { Scene } from "./scene.ts";
import { applyView, isSameView, type View } from "./view.ts";

const MILLISECONDS_PER_FRAME = 30;
const GHOST_OPACITY = 0.2;
const DIMMING = "#ffffffa6";
const LIT_COLOR = "#ffc400";
const WORLD_EDGE_COLOR = "#8884";

interface Painters {
  ink: InkPainter;
  squares?: SquarePainter;
}

/** Keeps one value for as long as it is asked for with the same key. */
class Kept<Key, Value> {
  #entry: { key: Key; value: Value } | undefined;

  for(key: Key, make: (previous?: Value) => Value): Value {
    if (this.#entry?.key !== key) this.#entry = { key, value: make(this.#entry?.value) };
    return this.#entry!.value;
  }
}

/** Draws scenes from sheets that are painted for one view, and kept while they are still right. */
export class Compositor {
  readonly #board = new Kept<unknown, Sheet>();
  readonly #own = new Kept<Trace, Painters>();
  readonly #ghost = new Kept<Trace, Painters>();
  readonly #lit = new Kept<Uint8Array, InkPainter>();

  constructor(private readonly sheetView: View) {}

  suits(view: View): boolean {
    return isSameView(view, this.sheetView);
  }

  /** Returns whether the picture is complete; if not, it needs drawing again. */
  draw(p: P5, scene: Scene, view: View): boolean {
    const { setting, ghost, trace, ink, layers } = scene;
    const context = p.drawingContext as CanvasRenderingContext2D;
    const deadline = performance.now() + MILLISECONDS_PER_FRAME;
    const isBorrowed = setting !== trace && setting === ghost;
    const backgroundMarks = setting === trace ? Math.floor(ink) : setting.marks.kind.length;

    p.background(cssColor(backgroundAt(setting, backgroundMarks)));
    p.push();
    applyView(context, view);
    if (!setting.board) drawWorldEdge(p, view);
    else this.#boardOf(setting).layOn(context);

    const hasGhost = this.#layGhost(context, scene, isBorrowed ? 1 : GHOST_OPACITY, deadline);
    // An earlier run's picture is dimmed as a whole, board and all.
    if (isBorrowed) p.background(DIMMING);
    const hasInk = this.#layInk(context, scene, deadline);

    const brush = { p, surface: new CanvasSurface(context), pixel: 1 / view.scale };
    for (const layer of layers) {
      // p5 remembers its colours, and would not notice the surface changing them.
      p.push();
      layer(brush);
      p.pop();
    }
    p.pop();
    return hasGhost && hasInk;
  }

  /** An edit seldom changes a bare board, so that is kept from run to run. */
  #boardOf(setting: Trace): Sheet {
    const { board, given, maze, hasSquares } = setting;
    return this.#board.for(given ?? maze ?? JSON.stringify([board, hasSquares]), () => {
      const sheet = new Sheet(this.sheetView);
      paintBoard(new CanvasSurface(sheet.context), setting);
      return sheet;
    });
  }

  #layGhost(
    context: CanvasRenderingContext2D,
    { ghost, trace }: Scene,
    opacity: number,
    deadline: number,
  ): boolean {
    if (!ghost) return true;
    const { ink, squares } = this.#paintersOf(ghost, ghost === trace ? this.#own : this.#ghost);
    const isComplete = ink.finish(deadline);
    squares?.finished.layOn(context, opacity);
    ink.finished?.layOn(context, opacity);
    return isComplete;
  }

  #layInk(
    context: CanvasRenderingContext2D,
    { trace, ink, litMarks }: Scene,
    deadline: number,
  ): boolean {
    const count = Math.floor(ink);
    const { ink: painter, squares } = this.#paintersOf(trace, this.#own);
    squares?.at(count).under.layOn(context);
    const isComplete = painter.layOn(context, ink, deadline);
    squares?.at(count).over.layOn(context);
    if (!litMarks) return isComplete;

    squares?.pickedOut(litMarks, count, LIT_COLOR).layOn(context);
    const style = { only: litMarks, tint: LIT_COLOR };
    const lit = this.#lit.for(litMarks, () => new InkPainter(trace, this.sheetView, style));
    return lit.layOn(context, ink, deadline) && isComplete;
  }

  #paintersOf(trace: Trace, kept: Kept<Trace, Painters>): Painters {
    return kept.for(trace, (previous) => ({
      ink: new InkPainter(trace, this.sheetView, { usedSheet: previous?.ink.finished }),
      squares: trace.hasSquares ? new SquarePainter(trace, this.sheetView) : undefined,
    }));
  }
}

function drawWorldEdge(p: P5, { scale }: View): void {
  p.push();
  p.noFill();
  p.stroke(WORLD_EDGE_COLOR);
  p.strokeWeight(1 / scale);
  const side = WORLD_SIZE - 2 / scale;
  p.rect(-side / 2, -side / 2, side, side);
  p.pop();
}

/** Paints a trace's squares at any mark, and keeps the sheets for as long as the mark is the same. */
class SquarePainter {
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
