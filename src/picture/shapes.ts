import type { Point, Pose, Shape } from "../turtle/paper.ts";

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

/** A polygon that is the same on both sides of the x axis, from its upper half. */
function mirrored(...half: Point[]): Point[] {
  return [...half, ...half.map(([x, y]): Point => [x, -y]).reverse()];
}

/** Each shape's polygons, bottom first, facing east. */
const PARTS: Record<Shape, Point[][]> = {
  turtle: [
    mirrored([-7, 1.6], [-13, 0]),
    ...[1, -1].flatMap((side) => [
      oval(5.5, 7.5 * side, 4, 2.3, 55 * side),
      oval(-6, 6.8 * side, 3.4, 2.2, -50 * side),
    ]),
    oval(11.5, 0, 4.4, 3.4),
    oval(0, 0, 9.2, 7.6),
  ],
  classic: [mirrored([0, 0], [-9, 5], [-7, 0])],
  arrow: [mirrored([10, 0], [0, 10])],
  triangle: [mirrored([11.55, 0], [-5.77, 10])],
  square: [mirrored([10, 10], [-10, 10])],
  circle: [oval(0, 0, 10, 10)],
  blank: [],
};

export function polygonsOf(shape: Shape, { x, y, heading }: Pose, scale = 1): Point[][] {
  return PARTS[shape].map((part) =>
    part.map(([px, py]) => turned([px * scale, py * scale], heading, x, y)),
  );
}
