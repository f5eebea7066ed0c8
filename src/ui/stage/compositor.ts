import { paintBoard } from "../../picture/paint-scenery.ts";
import { coverSquares, paintColors } from "../../picture/paint-squares.ts";
import { packColor } from "../../picture/surface.ts";
import { backgroundAt } from "../../trace/ink.ts";
import { squaresAt, type SquareState } from "../../trace/squares.ts";
import { isAboutSquares, Mark, type Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import { WORLD_SIZE } from "../../turtle/paper.ts";
import { Bitmap } from "./bitmap.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import { InkPainter } from "./ink-painter.ts";
import { HIGHLIGHT_COLOR } from "./layers.ts";
import type { P5 } from "./p5-pool.ts";
import type { Scene } from "./scene.ts";
import { applyView, isSameView, type View } from "./view.ts";

const MILLISECONDS_PER_FRAME = 30;
const GHOST_OPACITY = 0.2;
const DIMMING = "#ffffffa6";
const WORLD_EDGE_COLOR = "#8884";

interface Painters {
  ink: InkPainter;
  squares?: SquarePainter;
}

/** Caches one value, for as long as it is asked for with the same key. */
class Memo<Key, Value> {
  #entry: { key: Key; value: Value } | undefined;

  for(key: Key, make: (previous?: Value) => Value): Value {
    if (this.#entry?.key !== key) this.#entry = { key, value: make(this.#entry?.value) };
    return this.#entry!.value;
  }
}

/** Draws scenes from bitmaps that are painted for one view, and kept while they are still right. */
export class Compositor {
  readonly #board = new Memo<unknown, Bitmap>();
  readonly #own = new Memo<Trace, Painters>();
  readonly #ghost = new Memo<Trace, Painters>();
  readonly #highlight = new Memo<Uint8Array, InkPainter>();

  constructor(private readonly bitmapView: View) {}

  suits(view: View): boolean {
    return isSameView(view, this.bitmapView);
  }

  /** Returns whether the picture is complete; if not, it needs drawing again. */
  draw(p: P5, scene: Scene, view: View): boolean {
    const { scenery, ghost, trace, ink, layers } = scene;
    const context = p.drawingContext as CanvasRenderingContext2D;
    const deadline = performance.now() + MILLISECONDS_PER_FRAME;
    const isEarlierRun = scenery !== trace && scenery === ghost;
    const backgroundMarks = scenery === trace ? Math.floor(ink) : scenery.marks.kind.length;

    p.background(cssColor(backgroundAt(scenery, backgroundMarks)));
    p.push();
    applyView(context, view);
    if (!scenery.board) drawWorldEdge(p, view);
    else this.#boardOf(scenery).drawOn(context);

    const hasGhost = this.#drawGhost(context, scene, isEarlierRun ? 1 : GHOST_OPACITY, deadline);
    // An earlier run's picture is dimmed as a whole, board and all.
    if (isEarlierRun) p.background(DIMMING);
    const hasInk = this.#drawInk(context, scene, deadline);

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
  #boardOf(scenery: Trace): Bitmap {
    const { board, given, maze, hasSquares } = scenery;
    return this.#board.for(given ?? maze ?? JSON.stringify([board, hasSquares]), () => {
      const bitmap = new Bitmap(this.bitmapView);
      paintBoard(new CanvasSurface(bitmap.context), scenery);
      return bitmap;
    });
  }

  #drawGhost(
    context: CanvasRenderingContext2D,
    { ghost, trace }: Scene,
    opacity: number,
    deadline: number,
  ): boolean {
    if (!ghost) return true;
    const { ink, squares } = this.#paintersOf(ghost, ghost === trace ? this.#own : this.#ghost);
    const isComplete = ink.finish(deadline);
    squares?.finished.drawOn(context, opacity);
    ink.finished?.drawOn(context, opacity);
    return isComplete;
  }

  #drawInk(
    context: CanvasRenderingContext2D,
    { trace, ink, highlight }: Scene,
    deadline: number,
  ): boolean {
    const count = Math.floor(ink);
    const { ink: painter, squares } = this.#paintersOf(trace, this.#own);
    squares?.at(count).under.drawOn(context);
    const isComplete = painter.drawOn(context, ink, deadline);
    squares?.at(count).over.drawOn(context);
    if (!highlight) return isComplete;

    const { marks, until } = highlight;
    squares?.highlighted(marks, Math.floor(until), HIGHLIGHT_COLOR).drawOn(context);
    const style = { only: marks, tint: HIGHLIGHT_COLOR };
    const tinted = this.#highlight.for(marks, () => new InkPainter(trace, this.bitmapView, style));
    return tinted.drawOn(context, until, deadline) && isComplete;
  }

  #paintersOf(trace: Trace, kept: Memo<Trace, Painters>): Painters {
    return kept.for(trace, (previous) => ({
      ink: new InkPainter(trace, this.bitmapView, { usedBitmap: previous?.ink.finished }),
      squares: trace.hasSquares ? new SquarePainter(trace, this.bitmapView) : undefined,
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

/** Paints a trace's squares at any mark, and keeps the bitmaps while the mark is the same. */
class SquarePainter {
  #finished: Bitmap | undefined;
  #latest: { count: number; under: Bitmap; over: Bitmap } | undefined;

  constructor(
    private readonly trace: Trace,
    private readonly view: View,
  ) {}

  get finished(): Bitmap {
    const state = (): SquareState => squaresAt(this.trace, this.trace.marks.kind.length);
    return (this.#finished ??= this.#bitmapOf(paintColors(this.trace, state())));
  }

  /** What lies under the turtle's ink, and what lies over it. */
  at(count: number): { under: Bitmap; over: Bitmap } {
    if (this.#latest?.count === count) return this.#latest;
    const state = squaresAt(this.trace, count);
    const under = this.#bitmapOf(paintColors(this.trace, state), this.#latest?.under);
    const over = this.#latest?.over.copyFrom(undefined) ?? new Bitmap(this.view);
    coverSquares(new CanvasSurface(over.context), this.trace.board!, state);
    this.#latest = { count, under, over };
    return this.#latest;
  }

  /** The squares that some of the first `count` marks touched, in one colour. */
  highlighted(only: Uint8Array, count: number, color: string): Bitmap {
    const { marks, board } = this.trace;
    const colors = new Uint32Array(board!.rows * board!.cols);
    const packed = packColor(color);
    for (let i = 0; i < count; i++) {
      if (only[i] && isAboutSquares(marks.kind[i]) && marks.kind[i] !== Mark.Fog)
        colors[marks.amount[i]] = packed;
    }
    return this.#bitmapOf(colors);
  }

  #bitmapOf(colors: Uint32Array, used?: Bitmap): Bitmap {
    const bitmap = used?.copyFrom(undefined) ?? new Bitmap(this.view);
    new CanvasSurface(bitmap.context).squares(this.trace.board!, colors);
    return bitmap;
  }
}
