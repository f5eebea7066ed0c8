import type { Pen, Point, Pose } from "../turtle/paper.ts";
import { READY_SHAPES } from "../turtle/shapes.ts";
import { transformPoint } from "../turtle/sizing.ts";

/** One polygon of a turtle or a stamp, where it lies in the world. */
export interface Polygon {
  points: Point[];
  fill: string;
  outline: string;
}

function oval(x: number, y: number, length: number, width: number, tilt = 0): Point[] {
  return Array.from({ length: 20 }, (_, i) => {
    const angle = (i * Math.PI) / 10;
    return turned([length * Math.cos(angle), width * Math.sin(angle)], tilt, x, y);
  });
}

function turned([px, py]: Point, degrees: number, x: number, y: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x + px * cos - py * sin, y + px * sin + py * cos];
}

/** Our own turtle, bottom first, facing east. */
const TURTLE: Point[][] = [
  [
    [-7, 1.6],
    [-13, 0],
    [-7, -1.6],
  ],
  ...[1, -1].flatMap((side) => [
    oval(5.5, 7.5 * side, 4, 2.3, 55 * side),
    oval(-6, 6.8 * side, 3.4, 2.2, -50 * side),
  ]),
  oval(11.5, 0, 4.4, 3.4),
  oval(0, 0, 9.2, 7.6),
];

/** Each ready-made shape's polygons, facing up as Python's do. */
const READY_PARTS = new Map<string, Pen["parts"]>([
  ...[...READY_SHAPES].map(([name, points]) => [name, points && [{ points }]] as const),
  ["turtle", TURTLE.map((part) => ({ points: part.map(([x, y]): Point => [-y, x]) }))],
]);

/** Bottom first. */
export function polygonsOf(pen: Pen, { x, y, heading }: Pose, scale = 1): Polygon[] {
  const parts = pen.parts ?? READY_PARTS.get(pen.shape) ?? [];
  return parts.map(({ points, colors = { fill: pen.fill, outline: pen.color } }) => ({
    ...colors,
    points: points.map((point) => {
      const [across, along] = pen.matrix ? transformPoint(pen.matrix, point) : point;
      return turned([along * scale, -across * scale], heading, x, y);
    }),
  }));
}

/** Whether the sketch has given the turtle a size or a shape of its own making. */
export function isReshaped({ parts, matrix }: Pen): boolean {
  return parts !== undefined || matrix !== undefined;
}

/**
 * Whether a turtle is part of the picture, and so looks just as its stamp would. Otherwise it only
 * shows where the pen is, and the stage sizes and colours it to be easy to see.
 */
export function isSprite(pen: Pen, hasBoard: boolean): boolean {
  return isReshaped(pen) || (pen.shape !== "turtle" && !hasBoard);
}
