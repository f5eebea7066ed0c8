import { paintInk } from "../../picture/paint-ink.ts";
import { findRetraced } from "../../picture/retraced.ts";
import { visibleAt } from "../../trace/ink.ts";
import { Mark, type Drawing } from "../../trace/trace.ts";
import { poseAt } from "../../trace/turtles.ts";
import { cssColor } from "../../turtle/colors.ts";
import { Bitmap } from "./bitmap.ts";
import { CanvasSurface } from "./canvas-surface.ts";
import type { View } from "./view.ts";

/** Marks are always painted in the same groups, so a moment looks the same however it is reached. */
const GROUP = 64;
const GROUPS_BETWEEN_CLOCK_READINGS = 8;

/** A copy takes a millisecond or two, so it is worth having only after this much painting. */
const MILLISECONDS_APART = 10;
const MOST_COPIES = 80;
/** For all of them together, at four bytes each. */
const MOST_PIXELS = 20_000_000;

interface Options {
  /** 1 for each mark to paint. */
  only?: Uint8Array;
  tint?: string;
  /** A spare bitmap of the same view. Clearing it is quicker than making another. */
  usedBitmap?: Bitmap;
}

/**
 * Paints a drawing up to any mark, a slice of time at once. It goes through to the end first,
 * keeping copies on the way, so that any later jump has only a short way to paint.
 */
export class InkPainter {
  /** The whole picture, once it has been painted. */
  finished: Bitmap | undefined;

  #workingBitmap: Bitmap | undefined;
  readonly #tint: string | undefined;
  readonly #keyframes: Keyframes | undefined;
  readonly #isWanted: (mark: number) => boolean;
  readonly #erasures: number[] = [];
  #painted = 0;
  /** How many erasures the bitmap takes account of, and which marks they leave. */
  #erasuresApplied = -1;
  #isVisible: (mark: number) => boolean = () => true;

  constructor(
    private readonly drawing: Drawing,
    private readonly view: View,
    { only, tint, usedBitmap }: Options,
  ) {
    this.#tint = tint;
    this.#workingBitmap = usedBitmap;
    const { kind } = drawing.marks;
    const retraced = only ? undefined : findRetraced(drawing);
    this.#isWanted = retraced ? (mark) => retraced[mark] === 0 : (mark) => only![mark] > 0;
    this.#keyframes = only ? undefined : new Keyframes(view);
    for (let i = 0; i < kind.length; i++) {
      if (kind[i] === Mark.Clear || kind[i] === Mark.Remove) this.#erasures.push(i);
    }
  }

  get #bitmap(): Bitmap {
    return (this.#workingBitmap ??= new Bitmap(this.view));
  }

  /** Works towards the whole picture until the deadline, and says whether it is there. */
  finish(deadline: number): boolean {
    const total = this.drawing.marks.kind.length;
    if (!this.finished && this.#advance(total, deadline)) {
      this.finished = this.#bitmap;
      this.#paint(this.finished.context, this.#painted, total);
      this.#workingBitmap = undefined;
      this.#painted = 0;
    }
    return this.finished !== undefined;
  }

  /** Paints as much of the first `ink` marks as there is time for, and says whether that was all. */
  drawOn(target: CanvasRenderingContext2D, ink: number, deadline: number): boolean {
    const count = Math.floor(ink);
    if (this.finish(deadline) && count === this.drawing.marks.kind.length) {
      this.finished!.drawOn(target);
      return true;
    }
    const isReady = !!this.finished && this.#advance(count, deadline);
    this.#bitmap.drawOn(target);
    if (!isReady) return false;
    this.#paint(target, this.#painted, count);
    if (ink > count) this.#paintLineUnderWay(target, ink);
    return true;
  }

  #advance(count: number, deadline: number): boolean {
    const wanted = count - (count % GROUP);
    this.#startNear(wanted, count);
    while (this.#painted < wanted) {
      const start = performance.now();
      const end = Math.min(wanted, this.#painted + GROUP * GROUPS_BETWEEN_CLOCK_READINGS);
      for (; this.#painted < end; this.#painted += GROUP)
        this.#paint(this.#bitmap.context, this.#painted, this.#painted + GROUP);
      if (end === wanted) break;
      this.#bitmap.flush();
      if (!this.finished) this.#keyframes?.follow(this.#bitmap, end, performance.now() - start);
      if (performance.now() > deadline) break;
    }
    return this.#painted === wanted;
  }

  /** Goes to the nearest known picture before `wanted`, if that is not the bitmap's own. */
  #startNear(wanted: number, count: number): void {
    const erasures = this.#erasures.findLastIndex((mark) => mark < count) + 1;
    // The copies were made on the way to the end, so they lack whatever is erased by then.
    const keyframe =
      erasures === this.#erasures.length ? this.#keyframes?.findUpTo(wanted) : undefined;
    const start = keyframe?.count ?? 0;
    if (erasures === this.#erasuresApplied && this.#painted >= start && this.#painted <= wanted)
      return;

    if (erasures !== this.#erasuresApplied) {
      const isOnPaper = visibleAt(this.drawing, count);
      this.#isVisible = (mark) => this.#isWanted(mark) && isOnPaper(mark);
      this.#erasuresApplied = erasures;
    }
    this.#bitmap.copyFrom(keyframe?.bitmap);
    this.#painted = start;
  }

  #surfaceOn(context: CanvasRenderingContext2D): CanvasSurface {
    return new CanvasSurface(context, this.view.leastWidth, this.#tint);
  }

  #paint(context: CanvasRenderingContext2D, first: number, end: number): void {
    paintInk(this.#surfaceOn(context), this.drawing, first, end, this.#isVisible);
  }

  #paintLineUnderWay(target: CanvasRenderingContext2D, ink: number): void {
    const { marks, pens } = this.drawing;
    const now = Math.floor(ink);
    // `undo` removes a line and then walks back along it, which is shown as the line shrinking.
    const isUndoing = marks.kind[now] === Mark.Jump && marks.kind[now - 1] === Mark.Remove;
    const mark = isUndoing ? marks.amount[now - 1] : now;
    if (marks.kind[mark] !== Mark.Line || !(isUndoing ? this.#isWanted : this.#isVisible)(mark))
      return;
    const surface = this.#surfaceOn(target);
    const { x, y } = poseAt(this.drawing, ink);
    surface.moveTo(marks.fromX[mark], marks.fromY[mark]);
    surface.lineTo(x, y);
    surface.stroke(cssColor(pens[marks.pen[mark]].color), pens[marks.pen[mark]].width);
  }
}

interface Keyframe {
  /** How many marks it shows. */
  count: number;
  bitmap: Bitmap;
}

/** Copies of a picture as it grows, spaced evenly by the time that it takes to paint. */
class Keyframes {
  readonly #most: number;
  #kept: Keyframe[] = [];
  #spacing = MILLISECONDS_APART;
  #spent = 0;

  constructor({ width, height, density }: View) {
    this.#most = Math.min(MOST_COPIES, MOST_PIXELS / (width * height * density ** 2));
  }

  /** Adds the time that it took to reach `count` marks, and keeps a copy when enough has passed. */
  follow(bitmap: Bitmap, count: number, milliseconds: number): void {
    this.#spent += milliseconds;
    if (this.#spent < this.#spacing) return;
    this.#spent = 0;
    this.#kept.push({ count, bitmap: new Bitmap(bitmap.view).copyFrom(bitmap) });
    if (this.#kept.length <= this.#most) return;
    this.#kept = this.#kept.filter((_, i) => i % 2 === 1);
    this.#spacing *= 2;
  }

  findUpTo(count: number): Keyframe | undefined {
    return this.#kept.findLast((keyframe) => keyframe.count <= count);
  }
}
