export type Point = [x: number, y: number];

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export const SHAPES = [
  "turtle",
  "classic",
  "arrow",
  "triangle",
  "square",
  "circle",
  "blank",
] as const;
export type Shape = (typeof SHAPES)[number];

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
  readonly shape: Shape;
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

/** What turtles draw on. `pose` is always the turtle's pose after the action. */
export interface Paper {
  move(pen: Pen, pose: Pose, fromX: number, fromY: number, isDown: boolean): void;
  /** `degrees` is anticlockwise and may exceed a full circle. */
  turn(pen: Pen, pose: Pose, degrees: number): void;
  /** The turtle was made, shown, hidden or reshaped, or was put somewhere without walking. */
  appear(pen: Pen, pose: Pose): void;
  /** The dot has the pen's colour, and the pen's width as its diameter. */
  dot(pen: Pen, pose: Pose): void;
  /** What is drawn from here on lies on top of this turtle's next fill. */
  beginFill(pen: Pen): void;
  fill(pen: Pen, pose: Pose, points: Point[]): void;
  write(pen: Pen, pose: Pose, label: Label): void;
  /** Returns the id that `clearStamp` takes. */
  stamp(pen: Pen, pose: Pose): number;
  clearStamp(pen: Pen, pose: Pose, id: number): void;
  /** Removes everything that this turtle has drawn. */
  clear(pen: Pen, pose: Pose): void;
  background(color: string): void;
  /** While off, playback shows the drawing only at each `update`. */
  setAnimated(isAnimated: boolean): void;
  update(): void;
}
