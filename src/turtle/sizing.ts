import { StudentError } from "../messages/message.ts";
import { LARGEST_SHAPE, type Matrix, type Point } from "./paper.ts";

export const RESIZE_MODES = ["auto", "user", "noresize"] as const;

/** How a turtle's shape is stretched, sheared and tilted, in CPython's terms. */
export interface Sizing {
  readonly mode: (typeof RESIZE_MODES)[number];
  /** Across the heading, and along it. */
  readonly stretch: Readonly<Point>;
  readonly shear: number;
  /** In radians, clockwise. */
  readonly tilt: number;
  readonly outline: number;
  /** The stretch, then the shear, then the tilt. */
  readonly matrix: Matrix;
}

export const FRESH_SIZING: Sizing = {
  mode: "noresize",
  stretch: [1, 1],
  shear: 0,
  tilt: 0,
  outline: 1,
  matrix: [1, 0, 0, 1],
};

export function resized(sizing: Sizing, changes: Partial<Omit<Sizing, "matrix">>): Sizing {
  const changed = { ...sizing, ...changes };
  const { stretch, shear, tilt } = changed;
  const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
  // Subtracting from 0 never gives -0, which a sketch would print.
  const matrix = checkMatrix([
    stretch[0] * cos,
    stretch[1] * (shear * cos + sin),
    0 - stretch[0] * sin,
    stretch[1] * (cos - shear * sin),
  ]);
  return { ...changed, matrix };
}

/** Finds the stretch, shear and tilt that make a matrix, which must not be singular. */
export function withMatrix(sizing: Sizing, matrix: Matrix): Sizing {
  const [a, b, c, d] = checkMatrix(matrix);
  const tilt = modulo(Math.atan2(-c, a), 2 * Math.PI);
  const [sin, cos] = [Math.sin(tilt), Math.cos(tilt)];
  const stretch: Point = [cos * a - sin * c, sin * b + cos * d];
  const shear = (cos * b - sin * d) / stretch[1];
  return { mode: "user", stretch, shear, tilt, outline: sizing.outline, matrix };
}

export function checkMatrix(matrix: Matrix): Matrix {
  if (matrix.every((part) => Math.abs(part) <= LARGEST_SHAPE)) return matrix;
  throw new StudentError("turtle.overflow");
}

export function transformPoint([a, b, c, d]: Matrix, [x, y]: Point): Point {
  return [a * x + b * y, c * x + d * y];
}

/** Python's `%`, which gives nothing negative for a positive divisor. */
export function modulo(number: number, divisor: number): number {
  const rest = number % divisor;
  return rest < 0 ? rest + divisor : Math.abs(rest);
}
