import { NO_COLOR } from "./colors.ts";
import { Navigator } from "./navigator.ts";
import type { Label, Paper, Pen, Point, Pose, Scale } from "./paper.ts";
import { PenState, type PenSettings } from "./pen-state.ts";
import { scalePoint, scalePose } from "./scale.ts";
import type { Sizing } from "./sizing.ts";
import { UndoBuffer } from "./undo-buffer.ts";

/** What a turtle draws on. There is a scale only once the sketch has set its own coordinates. */
interface Canvas {
  readonly paper: Paper;
  readonly scale: Scale | undefined;
}

/** What one `undo` takes back. Actions are counted as in CPython, since programs count on that. */
type Action =
  | { kind: "move"; from: Pose; ink: number; wasFilling: boolean }
  | { kind: "turn"; from: Pose; degrees: number }
  | ({ kind: "pen" } & PenSettings)
  | { kind: "ink" | "stamp"; ink: number }
  | { kind: "beginFill" }
  | { kind: "group"; from: Pose; actions: Action[] };

/** In place of the paper's id, for an action that drew nothing. */
const NO_INK = -1;

/** As in CPython, one turtle: a navigator and a pen, telling the paper what they do. Takes only checked values. */
export class RawTurtle {
  readonly navigator = new Navigator();
  readonly penState: PenState;
  /** The corners since `begin_poly`. */
  polygon?: Point[];
  private isMakingPolygon = false;
  private readonly canvas: Canvas;
  private readonly paper: Paper;
  /** The corners so far, between `begin_fill` and `end_fill`. */
  private outline?: Point[];
  private stamps: number[] = [];
  /** The size that the buffer goes back to when the turtle is cleared. */
  readonly firstUndoSize: number;
  private undoBuffer: UndoBuffer<Action>;
  private group?: Action[];

  constructor(canvas: Canvas, id: number, undoSize: number) {
    this.canvas = canvas;
    this.paper = canvas.paper;
    this.penState = new PenState(id);
    this.firstUndoSize = undoSize;
    this.undoBuffer = new UndoBuffer(undoSize);
  }

  get pen(): Pen {
    return this.penState.pen;
  }

  /** In the sketch's coordinates. */
  get pose(): Pose {
    return this.navigator.pose;
  }

  private get poseOnPaper(): Pose {
    return this.toPaper(this.navigator.pose);
  }

  private toPaper(pose: Pose): Pose {
    const { scale } = this.canvas;
    return scale ? scalePose(scale, pose) : pose;
  }

  get isFilling(): boolean {
    return this.outline !== undefined;
  }

  appear(): void {
    this.paper.appear(this.pen, this.poseOnPaper);
  }

  setDown(isDown: boolean): void {
    this.rememberPen();
    this.penState.isDown = isDown;
  }

  setWidth(width: number): void {
    const before = this.rememberPen();
    this.penState.setWidth(width);
    this.showChange(before);
  }

  setSpeed(speed: number): void {
    this.rememberPen();
    this.penState.set("speed", speed);
  }

  setColors(color: string, fill: string): void {
    const before = this.rememberPen();
    this.penState.setColor(color);
    this.penState.setFill(fill);
    this.showChange(before);
  }

  setVisible(isVisible: boolean): void {
    const before = this.rememberPen();
    this.penState.set("visible", isVisible);
    this.showChange(before);
  }

  setSizing(sizing: Sizing): void {
    const before = this.rememberPen();
    this.penState.setSizing(sizing);
    this.showChange(before);
  }

  /** Python cannot undo this. */
  setShape(shape: string, parts: Pen["parts"]): void {
    const before = this.pen;
    this.penState.setShape(shape, parts);
    if (shape !== before.shape || parts !== before.parts) this.appear();
  }

  private showChange(before: Pen): void {
    const { pen } = this;
    const isResized = pen.matrix !== before.matrix || pen.outline !== before.outline;
    if (isResized || pen.visible !== before.visible) this.appear();
    else if (pen.visible && (pen.color !== before.color || pen.fill !== before.fill))
      this.paper.recolor(pen, this.poseOnPaper);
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
    const leavesInk = this.penState.isDown && this.pen.color !== NO_COLOR;
    const start = this.toPaper(from);
    const id = this.paper.move(this.pen, this.poseOnPaper, start.x, start.y, leavesInk);
    this.addCorner(from, leavesInk ? id : NO_INK);
  }

  private addCorner(from: Pose, ink: number): void {
    const { x, y } = this.pose;
    this.outline?.push([x, y]);
    if (this.isMakingPolygon) this.polygon!.push([x, y]);
    this.remember({ kind: "move", from, ink, wasFilling: this.isFilling });
  }

  /** Unless the gap is to be filled, a fill ends before the jump and another begins after it. */
  teleport(x: number, y: number, fillsGap: boolean): void {
    const { isDown } = this.penState;
    const splitsFill = this.isFilling && !fillsGap;
    // Python can undo the lifting of the pen, but not the jump.
    if (isDown) this.setDown(false);
    if (splitsFill) this.endFill();
    this.navigator.placeAt(x, y);
    this.appear();
    this.setDown(isDown);
    if (splitsFill) this.beginFill();
  }

  turn(degrees: number): void {
    const from = this.pose;
    this.navigator.rotate(degrees);
    this.recordTurn(from, degrees);
  }

  face(degrees: number): void {
    const from = this.pose;
    const turned = this.navigator.turnNeededFor(degrees);
    this.navigator.face(degrees);
    this.recordTurn(from, turned);
  }

  private recordTurn(from: Pose, degrees: number): void {
    this.showTurn(degrees);
    this.remember({ kind: "turn", from, degrees });
  }

  private showTurn(degrees: number): void {
    const { scale } = this.canvas;
    const isMirrored = scale !== undefined && scale.x < 0 !== scale.y < 0;
    this.paper.turn(this.pen, this.poseOnPaper, isMirrored ? -degrees : degrees);
  }

  dot(diameter: number, color: string): void {
    const pen = this.penState.dotPen(diameter, color);
    const ink = color === NO_COLOR ? NO_INK : this.paper.dot(pen, this.poseOnPaper);
    // Python draws a dot as a move of no length, which repeats a corner.
    this.addCorner(this.pose, ink);
    // The stage outlines a turtle in the colour of its last mark.
    if (pen.visible && color !== this.pen.color) this.paper.recolor(this.pen, this.poseOnPaper);
  }

  beginFill(): void {
    // Beginning again restarts the outline, but the fill keeps its place under the ink.
    if (!this.isFilling) this.paper.beginFill(this.pen);
    this.outline = [[this.pose.x, this.pose.y]];
    this.remember({ kind: "beginFill" });
  }

  endFill(): void {
    const { outline, pen } = this;
    this.outline = undefined;
    if (!outline || outline.length <= 2) return;
    const { scale } = this.canvas;
    const points = scale ? outline.map(([x, y]) => scalePoint(scale, x, y)) : outline;
    const ink = pen.fill === NO_COLOR ? NO_INK : this.paper.fill(pen, this.poseOnPaper, points);
    this.remember({ kind: "ink", ink });
  }

  beginPolygon(): void {
    this.polygon = [[this.pose.x, this.pose.y]];
    this.isMakingPolygon = true;
  }

  endPolygon(): void {
    this.isMakingPolygon = false;
  }

  write(label: Label): void {
    if (this.pen.color === NO_COLOR) return;
    this.remember({ kind: "ink", ink: this.paper.write(this.pen, this.poseOnPaper, label) });
  }

  stamp(): number {
    const id = this.paper.stamp(this.pen, this.poseOnPaper);
    this.stamps.push(id);
    this.remember({ kind: "stamp", ink: id });
    return id;
  }

  /** Ignores a stamp that is gone or is another turtle's. */
  clearStamp(id: number): void {
    const index = this.stamps.indexOf(id);
    if (index >= 0) this.removeStamps(this.stamps.splice(index, 1));
  }

  /** The first `count` stamps, or the last ones if it is negative. */
  clearStamps(count: number): void {
    this.removeStamps(count < 0 ? this.stamps.splice(count) : this.stamps.splice(0, count));
  }

  /** `ids` are neighbours in the rising list of stamps. */
  private removeStamps(ids: number[]): void {
    for (const id of ids) this.removeInk(id);
    const [first, last] = [ids[0], ids[ids.length - 1]];
    this.undoBuffer.remove(
      (action) => action.kind === "stamp" && action.ink >= first && action.ink <= last,
      ids.length,
    );
  }

  private removeInk(id: number): void {
    if (id !== NO_INK) this.paper.remove(this.pen, this.poseOnPaper, id);
  }

  clear(): void {
    this.outline = undefined;
    this.stamps = [];
    this.setUndoSize(this.firstUndoSize);
    this.paper.clear(this.pen, this.poseOnPaper);
  }

  reset(): void {
    this.navigator.reset();
    this.penState.reset();
    this.clear();
    this.appear();
  }

  /** The copy has drawn nothing, so it has nothing to undo. */
  copyFrom(other: RawTurtle): void {
    Object.assign(this.navigator, other.navigator);
    this.penState.setShape(other.pen.shape, other.pen.parts);
    this.penState.restore(other.penState);
  }

  get undoCount(): number {
    return this.undoBuffer.count;
  }

  /** Forgets all that could be undone. */
  setUndoSize(size: number): void {
    this.undoBuffer = new UndoBuffer(size);
  }

  /** One `undo` takes back all that `act` does. */
  asOneAction(act: () => void): void {
    const actions: Action[] = [];
    this.remember({ kind: "group", from: this.pose, actions });
    this.group = actions;
    try {
      act();
    } finally {
      this.group = undefined;
    }
  }

  private remember(action: Action): void {
    if (this.group) this.group.push(action);
    else this.undoBuffer.push(action);
  }

  private rememberPen(): Pen {
    const { pen, isDown, typedColor, typedFill, sizing } = this.penState;
    this.remember({ kind: "pen", pen, isDown, typedColor, typedFill, sizing });
    return pen;
  }

  undo(): void {
    const action = this.undoBuffer.pop();
    if (action) this.takeBack(action);
  }

  private takeBack(action: Action): void {
    switch (action.kind) {
      case "move":
        this.removeInk(action.ink);
        return this.walkBack(action.from, action.wasFilling);
      case "turn":
        this.navigator.face(action.from.heading);
        return this.showTurn(-action.degrees);
      case "pen": {
        const before = this.pen;
        this.penState.restore(action);
        return this.showChange(before);
      }
      case "stamp":
        this.stamps.pop();
        return this.removeInk(action.ink);
      case "ink":
        return this.removeInk(action.ink);
      case "beginFill":
        this.outline = undefined;
        return;
      case "group": {
        for (const each of action.actions.reverse()) this.takeBack(each);
        // An arc turns at its corners without an action for each.
        const degrees = this.navigator.turnNeededFor(action.from.heading);
        this.navigator.face(action.from.heading);
        if (degrees !== 0) this.showTurn(degrees);
      }
    }
  }

  private walkBack(to: Pose, wasFilling: boolean): void {
    const { x, y } = this.poseOnPaper;
    this.navigator.pose = to;
    this.paper.move(this.pen, this.poseOnPaper, x, y, false);
    if (wasFilling) this.outline?.pop();
    if (!this.isMakingPolygon) return;
    this.polygon!.pop();
    if (this.polygon!.length > 0) return;
    this.polygon = undefined;
    this.isMakingPolygon = false;
  }
}
