export type Point = [x: number, y: number];

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** Takes (x, y) to (a x + b y, c x + d y). */
export type Matrix = readonly [a: number, b: number, c: number, d: number];

/** For a shape's coordinates and its matrix, so that their products are still numbers. */
export const LARGEST_SHAPE = 1e100;

/** One polygon of a shape that the sketch registered, with the turtle facing up the y axis. */
export interface ShapePart {
  readonly points: Point[];
  /** Absent if it takes the turtle's. */
  readonly colors?: { fill: string; outline: string };
}

/** Takes (x, y) to the paper: each is multiplied, and then shifted. */
export interface Scale {
  readonly x: number;
  readonly y: number;
  readonly shiftX: number;
  readonly shiftY: number;
}

/** The world is a square of this many units, with the origin in the middle and y up. */
export const WORLD_SIZE = 600;

/** How a turtle draws and looks. Never changed in place: a new object means a new pen. */
export interface Pen {
  /** The default turtle is 0, if it is ever used. Others count from 1, in the order made. */
  readonly turtle: number;
  /** A lower-case colour name or `#` code, as typed; `cssColor` makes it drawable. */
  readonly color: string;
  readonly fill: string;
  readonly width: number;
  /** Python's scale: 1 is slowest, 10 is fast and 0 is fastest. */
  readonly speed: number;
  readonly visible: boolean;
  readonly shape: string;
  /** Absent for a ready-made shape. Bottom first. */
  readonly parts?: readonly ShapePart[];
  /** The shape's stretch, shear and tilt, and the width of its outline. Absent unless resized. */
  readonly matrix?: Matrix;
  readonly outline?: number;
}

/** Where a turtle is. The heading is in degrees anticlockwise from east, from 0 up to 360. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly heading: number;
}

export interface Label {
  text: string;
  align: "left" | "center" | "right";
  /** In points, as in Python. */
  size: number;
  family: string;
  bold: boolean;
  italic: boolean;
}

/**
 * What turtles draw on. `pose` is always the turtle's pose after the action. Whatever leaves ink
 * returns the id that `remove` takes, and ids rise.
 */
export interface Paper {
  move(pen: Pen, pose: Pose, fromX: number, fromY: number, isDown: boolean): number;
  /** `degrees` is anticlockwise and may exceed a full circle. */
  turn(pen: Pen, pose: Pose, degrees: number): void;
  /** The turtle was made, shown, hidden or reshaped, or was put somewhere without walking. */
  appear(pen: Pen, pose: Pose): void;
  /** The turtle changed colour. Its next action would show that, if it has one. */
  recolor(pen: Pen, pose: Pose): void;
  /** The dot has the pen's colour, and the pen's width as its diameter. */
  dot(pen: Pen, pose: Pose): number;
  /** What is drawn from here on lies on top of this turtle's next fill. */
  beginFill(pen: Pen): void;
  fill(pen: Pen, pose: Pose, points: Point[]): number;
  write(pen: Pen, pose: Pose, label: Label): number;
  stamp(pen: Pen, pose: Pose): number;
  remove(pen: Pen, pose: Pose, id: number): void;
  /** Removes everything that this turtle has drawn. */
  clear(pen: Pen, pose: Pose): void;
  /** Moves the turtles, and all that each has drawn since it was last cleared. */
  rescale(change: Scale): void;
  background(color: string): void;
  /** While off, playback shows the drawing only at each `update`. */
  setAnimated(isAnimated: boolean): void;
  update(): void;
  /** Counts the copying of a polygon towards the run's limits. */
  chargeForCorners(count: number): void;
}
