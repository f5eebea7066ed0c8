import { backgroundAt } from "../../trace/ink.ts";
import { paintBoard } from "../../trace/picture/paint-scenery.ts";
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
const LIT_COLOR = "#ffc400";
const WORLD_EDGE_COLOR = "#8884";

/** Keeps one value for as long as it is asked for with the same key. */
class Kept<Key, Value> {
  #entry: { key: Key; value: Value } | undefined;

  for(key: Key, make: () => Value): Value {
    if (this.#entry?.key !== key) this.#entry = { key, value: make() };
    return this.#entry!.value;
  }
}

/** Draws scenes from sheets that are painted for one view, and kept while they are still right. */
export class Compositor {
  readonly #board = new Kept<Trace, Sheet>();
  readonly #ink = new Kept<Trace, InkPainter>();
  readonly #ghost = new Kept<Trace, InkPainter>();
  readonly #squares = new Kept<Trace, SquarePainter>();
  readonly #ghostSquares = new Kept<Trace, SquarePainter>();
  readonly #lit = new Kept<Uint8Array, InkPainter>();

  constructor(private readonly sheetView: View) {}

  suits(view: View): boolean {
    return isSameView(view, this.sheetView);
  }

  /** Returns whether the picture is complete; if not, it needs drawing again. */
  draw(p: P5, scene: Scene, view: View): boolean {
    const { setting, ghost, trace, ink, litMarks, layers } = scene;
    const { sheetView } = this;
    const context = p.drawingContext as CanvasRenderingContext2D;
    const deadline = performance.now() + MILLISECONDS_PER_FRAME;
    const backgroundMarks = setting === trace ? Math.floor(ink) : setting.marks.kind.length;

    p.background(cssColor(backgroundAt(setting, backgroundMarks)));
    p.push();
    applyView(context, view);
    if (setting.board)
      this.#board.for(setting, () => boardSheet(setting, sheetView)).layOn(context);
    else drawWorldEdge(p, view);

    const count = Math.floor(ink);
    const squares =
      trace.hasSquares && this.#squares.for(trace, () => new SquarePainter(trace, sheetView));
    if (ghost?.hasSquares) {
      const painter =
        ghost === trace && squares
          ? squares
          : this.#ghostSquares.for(ghost, () => new SquarePainter(ghost, sheetView));
      painter.finished.layOn(context, GHOST_OPACITY);
    }
    if (squares) squares.at(count).under.layOn(context);

    const painter = this.#ink.for(trace, () => new InkPainter(trace, sheetView));
    let isComplete = true;
    if (ghost) {
      const ghostPainter =
        ghost === trace ? painter : this.#ghost.for(ghost, () => new InkPainter(ghost, sheetView));
      isComplete = ghostPainter.finish(deadline);
      ghostPainter.finished?.layOn(context, GHOST_OPACITY);
    }
    isComplete = painter.layOn(context, ink, deadline) && isComplete;
    if (squares) squares.at(count).over.layOn(context);
    if (litMarks) {
      if (squares) squares.pickedOut(litMarks, count, LIT_COLOR).layOn(context);
      const lit = this.#lit.for(
        litMarks,
        () => new InkPainter(trace, sheetView, { only: litMarks, tint: LIT_COLOR }),
      );
      isComplete = lit.layOn(context, ink, deadline) && isComplete;
    }

    const brush = { p, surface: new CanvasSurface(context), pixel: 1 / view.scale };
    for (const layer of layers) {
      // p5 remembers its colours, and would not notice the surface changing them.
      p.push();
      layer(brush);
      p.pop();
    }
    p.pop();
    return isComplete;
  }
}

function boardSheet(setting: Trace, view: View): Sheet {
  const sheet = new Sheet(view);
  paintBoard(new CanvasSurface(sheet.context), setting);
  return sheet;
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
