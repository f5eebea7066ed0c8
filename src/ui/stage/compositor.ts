import { backgroundAt } from "../../trace/ink.ts";
import { paintBoard } from "../../picture/paint-scenery.ts";
import type { Trace } from "../../trace/trace.ts";
import { cssColor } from "../../turtle/colors.ts";
import { WORLD_SIZE } from "../../turtle/paper.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import { InkPainter } from "./ink-painter.ts";
import type { P5 } from "./p5.ts";
import type { Scene } from "./scene.ts";
import { Sheet } from "./sheet.ts";
import { SquarePainter } from "./square-painter.ts";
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
