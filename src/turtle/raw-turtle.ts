import { NO_COLOR } from "./colors.ts";
import { Navigator } from "./navigator.ts";
import type { Label, Paper, Pen, Point, Pose } from "./paper.ts";
import { PenState } from "./pen-state.ts";

/** As in CPython, one turtle: a navigator and a pen, telling the paper what they do. Takes only checked values. */
export class RawTurtle {
  readonly navigator = new Navigator();
  readonly penState: PenState;
  private readonly paper: Paper;
  /** The corners so far, between `begin_fill` and `end_fill`. */
  private outline?: Point[];
  private stamps: number[] = [];

  constructor(paper: Paper, id: number) {
    this.paper = paper;
    this.penState = new PenState(id);
  }

  get pen(): Pen {
    return this.penState.pen;
  }

  get pose(): Pose {
    return this.navigator.pose;
  }

  get isFilling(): boolean {
    return this.outline !== undefined;
  }

  appear(): void {
    this.paper.appear(this.pen, this.pose);
  }

  changeLook<Key extends "visible" | "shape">(key: Key, value: Pen[Key]): void {
    if (this.pen[key] === value) return;
    this.penState.set(key, value);
    this.appear();
  }

  moveTo(x: number, y: number): void {
    const from = this.pose;
    this.navigator.placeAt(x, y);
    this.recordMove(from);
  }

  advance(distance: number): void {
    const from = this.pose;
    this.navigator.advance(distance);
    this.recordMove(from);
  }

  private recordMove(from: Pose): void {
    const to = this.pose;
    const leavesInk = this.penState.isDown && this.pen.color !== NO_COLOR;
    this.paper.move(this.pen, to, from.x, from.y, leavesInk);
    this.outline?.push([to.x, to.y]);
  }

  /** Unless the gap is to be filled, a fill ends before the jump and another begins after it. */
  teleport(x: number, y: number, fillsGap: boolean): void {
    const splitsFill = this.isFilling && !fillsGap;
    if (splitsFill) this.endFill();
    this.navigator.placeAt(x, y);
    this.appear();
    if (splitsFill) this.beginFill();
  }

  turn(degrees: number): void {
    this.navigator.rotate(degrees);
    this.paper.turn(this.pen, this.pose, degrees);
  }

  face(degrees: number): void {
    const turned = this.navigator.turnNeededFor(degrees);
    this.navigator.face(degrees);
    this.paper.turn(this.pen, this.pose, turned);
  }

  dot(diameter: number, color: string): void {
    const { pose } = this;
    if (color !== NO_COLOR) this.paper.dot(this.penState.dotPen(diameter, color), pose);
    // Python draws a dot as a move of no length, which repeats a corner.
    this.outline?.push([pose.x, pose.y]);
  }

  beginFill(): void {
    // Beginning again restarts the outline, but the fill keeps its place under the ink.
    if (!this.isFilling) this.paper.beginFill(this.pen);
    this.outline = [[this.pose.x, this.pose.y]];
  }

  endFill(): void {
    const { outline } = this;
    this.outline = undefined;
    if (this.pen.fill === NO_COLOR) return;
    if (outline && outline.length > 2) this.paper.fill(this.pen, this.pose, outline);
  }

  write(label: Label): void {
    if (this.pen.color !== NO_COLOR) this.paper.write(this.pen, this.pose, label);
  }

  stamp(): number {
    const id = this.paper.stamp(this.pen, this.pose);
    this.stamps.push(id);
    return id;
  }

  /** Ignores a stamp that is gone or is another turtle's. */
  clearStamp(id: number): void {
    const index = this.stamps.indexOf(id);
    if (index < 0) return;
    this.stamps.splice(index, 1);
    this.paper.clearStamp(this.pen, this.pose, id);
  }

  /** The first `count` stamps, or the last ones if it is negative. */
  clearStamps(count: number): void {
    const ids = count < 0 ? this.stamps.splice(count) : this.stamps.splice(0, count);
    for (const id of ids) this.paper.clearStamp(this.pen, this.pose, id);
  }

  clear(): void {
    this.outline = undefined;
    this.stamps = [];
    this.paper.clear(this.pen, this.pose);
  }

  reset(): void {
    this.navigator.reset();
    this.penState.reset();
    this.clear();
    this.appear();
  }

  copyFrom(other: RawTurtle): void {
    this.navigator.pose = other.pose;
    this.navigator.fullCircle = other.navigator.fullCircle;
    this.penState.copyFrom(other.penState);
  }
}
