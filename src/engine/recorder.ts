import { shorten } from "../messages/text.ts";
import { LIMITS } from "../trace/limits.ts";
import {
  emptyMarks,
  Mark,
  type Drawing,
  type Fill,
  type MarkKind,
  type Marks,
  type RecordedPen,
} from "../trace/trace.ts";
import {
  WORLD_SIZE,
  type Label,
  type Paper,
  type Pen,
  type Point,
  type Pose,
  type Scale,
} from "../turtle/paper.ts";
import { scalePoint, scalePose } from "../turtle/scale.ts";
import { countCorners } from "../turtle/shapes.ts";
import { currentStep, halt, nextCapacity, spend, spendOnItems } from "./meter.ts";
import type { NewCells } from "./new-cells.ts";

const PEN_CHANGE_COST = 40;
const NEW_PEN_COST = 400;
/** Labels and fills are objects, slow to send to the page and to paint. */
const DETAIL_COST = 400;
const CORNER_COST = 64;
/** A fill paints again whatever any turtle has drawn since it began. */
const REPAINTING_COST = 16;
/** Of a registered shape, each time that it is copied, sent to the page or stamped. */
const SHAPE_CORNER_COST = 8;
const RESCALING_COST = 8;
/** So that an endless loop that only sleeps runs out of steps, and is not said to draw too much. */
const SLEEP_COST = 64;

const MOST_MARKS = LIMITS.marks + LIMITS.newCells * LIMITS.perNewCell.marks;
const COLUMNS = Object.keys(emptyMarks()) as (keyof Marks)[];

/** The invisible pen of the marks that no turtle makes. */
const NO_TURTLE: Pen = {
  turtle: -1,
  color: "black",
  fill: "black",
  width: 0,
  speed: 0,
  visible: false,
  shape: "blank",
  parts: undefined,
  matrix: undefined,
  outline: undefined,
};

/** The paper that turns what turtles do into a trace's drawing. */
export class Recorder implements Paper {
  #marks = emptyMarks(1024);
  #count = 0;
  readonly #pens: RecordedPen[] = [];
  readonly #penIndexes = new Map<string, number>();
  readonly #fills: Fill[] = [];
  readonly #labels: Label[] = [];
  readonly #backgrounds: string[] = [];
  readonly #fillStarts = new Map<number, number>();
  readonly #squarePens = new Map<string, number>();
  readonly #shapeNumbers = new Map<Pen["parts"], number>();
  /** Each turtle's latest Clear. */
  readonly #clears = new Map<number, number>();
  /** How many marks `drawing` has handed out, which must not change. */
  #handedOut = 0;
  /** A turtle whose new colour no mark shows yet. */
  #recolored: { pen: Pen; pose: Pose; step: number } | undefined;
  #pose: Pose = { x: 0, y: 0, heading: 0 };
  #lastPen: Pen | undefined;
  #lastPenIndex = 0;
  #decorations = 0;
  #isAnimated = true;

  /** A run that is only watched counts its marks, for the limits, and has no use for them. */
  constructor(
    private readonly keepsMarks: boolean,
    private readonly newCells: NewCells,
  ) {}

  move(pen: Pen, pose: Pose, fromX: number, fromY: number, isDown: boolean): number {
    this.newCells.reachPoint(pose.x, pose.y);
    const i = this.#add(isDown ? Mark.Line : Mark.Jump, pen, pose);
    if (!this.keepsMarks) return i;
    this.#marks.fromX[i] = fromX;
    this.#marks.fromY[i] = fromY;
    return i;
  }

  turn(pen: Pen, pose: Pose, degrees: number): void {
    this.#add(Mark.Turn, pen, pose, degrees);
  }

  appear(pen: Pen, pose: Pose): void {
    this.#add(Mark.Appear, pen, pose);
  }

  /** A turtle usually draws next, so this becomes a mark only if something else happens first. */
  recolor(pen: Pen, pose: Pose): void {
    if (this.#recolored?.pen.turtle !== pen.turtle) this.#showRecolored();
    this.#recolored = { pen, pose, step: currentStep() };
  }

  dot(pen: Pen, pose: Pose): number {
    return this.#add(Mark.Dot, pen, pose);
  }

  beginFill(pen: Pen): void {
    this.#fillStarts.set(pen.turtle, this.#count);
  }

  fill(pen: Pen, pose: Pose, points: Point[]): number {
    const firstMark = this.#fillStarts.get(pen.turtle) ?? this.#count;
    spend(points.length * CORNER_COST + (this.#count - firstMark) * REPAINTING_COST);
    spend(estimateCrossings(points));
    return this.#add(Mark.Fill, pen, pose, this.#fills.push({ points, firstMark }) - 1);
  }

  write(pen: Pen, pose: Pose, label: Label): number {
    spend(DETAIL_COST);
    const text = shorten(label.text, LIMITS.labelLength);
    spendOnItems(text.length * 4);
    return this.#add(Mark.Text, pen, pose, this.#labels.push({ ...label, text }) - 1);
  }

  stamp(pen: Pen, pose: Pose): number {
    this.chargeForCorners(countCorners(pen.parts));
    return this.#add(Mark.Stamp, pen, pose);
  }

  remove(pen: Pen, pose: Pose, id: number): void {
    this.#add(Mark.Remove, pen, pose, id);
  }

  clear(pen: Pen, pose: Pose): void {
    this.#clears.set(pen.turtle, this.#add(Mark.Clear, pen, pose));
  }

  /** The marks themselves are changed, so the timeline shows them to the last scale throughout. */
  rescale(change: Scale): void {
    this.#showRecolored();
    spend(this.#count >> 3);
    if (!this.keepsMarks) return;
    const { kind, pen, x, y, heading, fromX, fromY, amount } = this.#marks;
    const isMirrored = change.x < 0 !== change.y < 0;
    const starts = this.#pens.map(({ turtle }) =>
      turtle < 0 ? Infinity : (this.#clears.get(turtle) ?? 0),
    );
    for (let i = this.#handedOut; i < this.#count; i++) {
      if (i < starts[pen[i]]) continue;
      spend(RESCALING_COST);
      const pose = scalePose(change, { x: x[i], y: y[i], heading: heading[i] });
      [fromX[i], fromY[i]] = scalePoint(change, fromX[i], fromY[i]);
      [x[i], y[i], heading[i]] = [pose.x, pose.y, pose.heading];
      if (kind[i] === Mark.Turn && isMirrored) amount[i] = -amount[i];
      if (kind[i] !== Mark.Fill) continue;
      const fill = this.#fills[amount[i]];
      fill.points = fill.points.map((point) => scalePoint(change, ...point));
      spend(fill.points.length * RESCALING_COST);
    }
  }

  background(color: string): void {
    spend(DETAIL_COST);
    this.#add(Mark.Background, NO_TURTLE, this.#pose, this.#backgrounds.push(color) - 1);
  }

  setAnimated(isAnimated: boolean): void {
    this.#isAnimated = isAnimated;
    this.#forgetPens();
  }

  update(): void {
    if (!this.#isAnimated) this.#add(Mark.Update, NO_TURTLE, this.#pose);
  }

  chargeForCorners(count: number): void {
    spend(count * SHAPE_CORNER_COST);
  }

  sleep(seconds: number): void {
    spend(SLEEP_COST);
    this.#add(Mark.Sleep, NO_TURTLE, this.#pose, seconds);
  }

  square(kind: MarkKind, square: number, color = NO_TURTLE.color): void {
    if (this.#recolored) this.#showRecolored();
    // A search changes colour at nearly every square, so these pens have a quicker look-up.
    let pen = this.#squarePens.get(color);
    if (pen === undefined)
      this.#squarePens.set(color, (pen = this.#indexOf({ ...NO_TURTLE, color })));
    this.newCells.reachSquare(square);
    this.#record(kind, pen, square);
  }

  /** Goes one level into `decorate`, or out of it. */
  nestDecoration(change: 1 | -1): void {
    this.#decorations += change;
    this.#forgetPens();
  }

  /** What has been drawn so far. Later marks do not change it. */
  drawing(): Drawing {
    if (!this.#isFull) this.#showRecolored();
    this.#handedOut = this.#count;
    return {
      marks: this.#marksSoFar(),
      pens: [...this.#pens],
      fills: [...this.#fills],
      labels: [...this.#labels],
      backgrounds: [...this.#backgrounds],
    };
  }

  get #isFull(): boolean {
    return this.#count >= LIMITS.marks + this.newCells.count * LIMITS.perNewCell.marks;
  }

  #forgetPens(): void {
    this.#lastPen = undefined;
    this.#squarePens.clear();
  }

  #showRecolored(): void {
    if (!this.#recolored) return;
    const { pen, pose, step } = this.#recolored;
    const i = this.#add(Mark.Appear, pen, pose);
    if (this.keepsMarks) this.#marks.step[i] = step;
  }

  #add(kind: MarkKind, pen: Pen, pose: Pose, amount = 0): number {
    if (this.#recolored) {
      if (this.#recolored.pen.turtle !== pen.turtle) this.#showRecolored();
      this.#recolored = undefined;
    }
    if (pen !== this.#lastPen) {
      this.#lastPenIndex = this.#indexOf(pen);
      this.#lastPen = pen;
    }
    this.#pose = pose;
    return this.#record(kind, this.#lastPenIndex, amount);
  }

  #record(kind: MarkKind, pen: number, amount: number): number {
    if (this.#isFull) halt("marks");
    if (!this.keepsMarks) return this.#count++;
    const { x, y, heading } = this.#pose;
    if (this.#count === this.#marks.kind.length) this.#grow();
    const marks = this.#marks;
    const i = this.#count++;
    marks.kind[i] = kind;
    marks.step[i] = currentStep();
    marks.pen[i] = pen;
    marks.x[i] = marks.fromX[i] = x;
    marks.y[i] = marks.fromY[i] = y;
    marks.heading[i] = heading;
    marks.amount[i] = amount;
    return i;
  }

  #indexOf(pen: Pen): number {
    spend(PEN_CHANGE_COST);
    const decorative = this.#decorations > 0;
    const animated = this.#isAnimated;
    const { turtle, color, fill, width, speed, visible, shape, parts, matrix, outline } = pen;
    let key = `${turtle},${color},${fill},${width},${speed},${visible},${shape},${decorative},${animated}`;
    if (parts && !this.#shapeNumbers.has(parts))
      this.#shapeNumbers.set(parts, this.#shapeNumbers.size);
    if (parts || matrix) key += `,${this.#shapeNumbers.get(parts)},${matrix?.join()},${outline}`;
    let index = this.#penIndexes.get(key);
    if (index === undefined) {
      spend(NEW_PEN_COST);
      this.chargeForCorners(countCorners(parts));
      index = this.#pens.push({ ...pen, decorative, animated }) - 1;
      this.#penIndexes.set(key, index);
    }
    return index;
  }

  #grow(): void {
    // Columns that end up exactly full are sent without a copy.
    const most = this.newCells.count > 0 ? MOST_MARKS : LIMITS.marks;
    const larger = emptyMarks(nextCapacity(this.#count, most));
    for (const name of COLUMNS) larger[name].set(this.#marks[name]);
    this.#marks = larger;
  }

  #marksSoFar(): Marks {
    const views = COLUMNS.map((name) => [name, this.#marks[name].subarray(0, this.#count)]);
    return Object.fromEntries(views);
  }
}

/** A browser paints a fill in one go, in a time that grows with how often its outline crosses itself. */
function estimateCrossings(points: Point[]): number {
  const within = (y: number): number => Math.max(-WORLD_SIZE, Math.min(WORLD_SIZE, y));
  // It may be seen close to the world, or zoomed out until all of it is in view.
  const farthest = points.reduce((most, [, y]) => Math.max(most, Math.abs(y)), WORLD_SIZE);
  let [closeUp, zoomedOut] = [0, 0];
  for (let i = 1; i < points.length; i++) {
    closeUp += Math.abs(within(points[i][1]) - within(points[i - 1][1])) / WORLD_SIZE;
    zoomedOut += Math.abs(points[i][1] / farthest - points[i - 1][1] / farthest);
  }
  return Math.floor(Math.max(closeUp, zoomedOut)) ** 2;
}
