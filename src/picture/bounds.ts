import { LEAVES_INK } from "../trace/ink.ts";
import { Mark, type Trace } from "../trace/trace.ts";
import { turtlesAt } from "../trace/turtles.ts";
import { estimateReach } from "../turtle/label.ts";
import { WORLD_SIZE, type Label, type Pen, type Point, type Pose } from "../turtle/paper.ts";
import { LINE_HEIGHT } from "./paint-ink.ts";
import { isReshaped, isSprite, polygonsOf } from "./shapes.ts";

/** A rectangle in world units, with y up. */
export interface Box {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** Both are the same at every step, so that the view holds still while a run plays. */
export interface Bounds {
  /** All the ink, with the world or the board. Exports show this. */
  whole: Box;
  /** What a stage shows at first: `whole`, unless that would shrink a maze or a runaway's start. */
  initial: Box;
}

const HALF_WORLD = WORLD_SIZE / 2;
/** Room for the board's numbers. */
const BOARD_MARGIN = 36;
/** Around ink that is outside the world, as a share of the whole. */
const INK_MARGIN = 0.02;
const LARGEST_INITIAL_SPAN = 50 * WORLD_SIZE;
/** Browsers paint in single precision, and cannot go on zooming out for ever. */
const FARTHEST = 1e9;
/** A picture that spans more than this is shrunk so much that thin lines could vanish. */
export const LARGE_SPAN = 1000;
const STAMP_RADIUS = 16;
const TEXT_SPARE = 1.35;

const inkBoxes = new WeakMap<Trace, Box>();

/** The bounds of the world or board of `setting`, with its ink and that of any `others`. */
export function boundsOf(setting: Trace, ...others: Trace[]): Bounds {
  const { x, y } = reachOf(setting, ...others);
  const base = { left: -x, right: x, bottom: -y, top: y };
  const all = { ...base };
  for (const trace of [setting, ...others]) extend(all, inkBoxOf(trace));
  const margin = INK_MARGIN * Math.min(FARTHEST, spanOf(all));
  const grow = (edge: number, reach: number): number =>
    edge > reach ? Math.min(FARTHEST, edge + margin) : reach;
  const whole = {
    left: -grow(-all.left, x),
    right: grow(all.right, x),
    bottom: -grow(-all.bottom, y),
    top: grow(all.top, y),
  };
  return { whole, initial: setting.board || spanOf(whole) > LARGEST_INITIAL_SPAN ? base : whole };
}

/** Half the world's width and height; or, with a board, of the part with the board and the ink. */
export function reachOf(setting: Trace, ...others: Trace[]): { x: number; y: number } {
  const { board } = setting;
  const traces = [setting, ...others];
  if (!board || traces.some(({ labels }) => labels.length > 0))
    return { x: HALF_WORLD, y: HALF_WORLD };
  let x = (board.cols * board.size) / 2 + BOARD_MARGIN;
  let y = (board.rows * board.size) / 2 + BOARD_MARGIN;
  for (const { left, right, bottom, top } of traces.map(inkBoxOf)) {
    x = Math.max(x, Math.min(HALF_WORLD, Math.max(-left, right)));
    y = Math.max(y, Math.min(HALF_WORLD, Math.max(-bottom, top)));
  }
  return { x, y };
}

export function sizeOf({ left, right, bottom, top }: Box): { width: number; height: number } {
  return { width: right - left, height: top - bottom };
}

/** The longer side. */
export function spanOf({ left, right, bottom, top }: Box): number {
  return Math.max(right - left, top - bottom);
}

export function middleOf({ left, right, bottom, top }: Box): Point {
  return [(left + right) / 2, (bottom + top) / 2];
}

/** An exported picture has a pixel for each unit, unless that would make it too large. */
export function exportScaleOf(box: Box): { scale: number; leastWidth: number } {
  const scale = Math.min(1, LARGE_SPAN / spanOf(box));
  return { scale, leastWidth: scale < 1 ? 1 / scale : 0 };
}

function inkBoxOf(trace: Trace): Box {
  if (!inkBoxes.has(trace)) inkBoxes.set(trace, measureInk(trace));
  return inkBoxes.get(trace)!;
}

/** Everything that was ever drawn, the turtles that are part of the finished picture, and the origin. */
function measureInk(trace: Trace): Box {
  const { marks, pens, fills, labels } = trace;
  const box = { left: 0, right: 0, bottom: 0, top: 0 };
  for (let i = 0; i < marks.kind.length; i++) {
    const kind = marks.kind[i];
    if (!LEAVES_INK[kind]) continue;
    const x = marks.x[i];
    const y = marks.y[i];
    const pen = pens[marks.pen[i]];
    const radius = pen.width / 2;
    if (kind === Mark.Line) {
      extendToLineEnd(box, marks.fromX[i], marks.fromY[i], radius);
      extendToLineEnd(box, x, y, radius);
    } else if (kind === Mark.Text) extend(box, labelBox(labels[marks.amount[i]], x, y));
    else if (kind === Mark.Dot) extend(box, squareAround(x, y, Math.abs(radius)));
    else if (kind === Mark.Stamp) extendToShape(box, pen, { x, y, heading: marks.heading[i] });
  }
  for (const { points } of fills) for (const [x, y] of points) extendToLineEnd(box, x, y, 0);
  const isShown = (pen: Pen): boolean =>
    pen.visible && pen.shape !== "blank" && isSprite(pen, !!trace.board);
  // A run that was cut short may have left one anywhere: keep a game's bats, not a runaway ball.
  const isMeant = ({ x, y }: Pose): boolean =>
    trace.status === "done" || Math.hypot(x, y) <= LARGE_SPAN;
  if (pens.some(isShown)) {
    for (const { pen, pose } of turtlesAt(trace, marks.kind.length))
      if (isShown(pen) && isMeant(pose)) extendToShape(box, pen, pose);
  }
  return box;
}

function extendToShape(box: Box, pen: Pen, pose: Pose): void {
  if (!isReshaped(pen)) return extend(box, squareAround(pose.x, pose.y, STAMP_RADIUS));
  for (const { points } of polygonsOf(pen, pose))
    for (const [x, y] of points) extendToLineEnd(box, x, y, (pen.outline ?? 1) / 2);
}

function extend(box: Box, { left, right, bottom, top }: Box): void {
  box.left = Math.min(box.left, left);
  box.right = Math.max(box.right, right);
  box.bottom = Math.min(box.bottom, bottom);
  box.top = Math.max(box.top, top);
}

function extendToLineEnd(box: Box, x: number, y: number, radius: number): void {
  box.left = Math.min(box.left, -edgeOfLine(-x, radius));
  box.right = Math.max(box.right, edgeOfLine(x, radius));
  box.bottom = Math.min(box.bottom, -edgeOfLine(-y, radius));
  box.top = Math.max(box.top, edgeOfLine(y, radius));
}

/** A line that ends in the world is in sight, so its width alone does not make the picture grow. */
function edgeOfLine(end: number, radius: number): number {
  return Math.round(end) > HALF_WORLD ? end + radius : Math.min(HALF_WORLD, end + radius);
}

function squareAround(x: number, y: number, radius: number): Box {
  return { left: x - radius, right: x + radius, bottom: y - radius, top: y + radius };
}

function labelBox(label: Label, x: number, y: number): Box {
  const toTheRight = estimateReach(label);
  const toTheLeft = estimateReach({ ...label, align: "left" }) - toTheRight;
  const height = label.text.split("\n").length * label.size * LINE_HEIGHT;
  return {
    left: -edgeOfText(-x, toTheLeft),
    right: edgeOfText(x, toTheRight),
    bottom: y,
    top: y + height,
  };
}

/** The width is an estimate, so text that seems to leave the world gets room to spare. */
function edgeOfText(anchor: number, width: number): number {
  return anchor + (anchor + width > HALF_WORLD ? width * TEXT_SPARE : width);
}
