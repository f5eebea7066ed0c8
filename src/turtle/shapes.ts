// A shape's points are as Python has them: the turtle is at the origin and faces up the y axis.
import { StudentError } from "../messages/message.ts";
import { checkNumber, checkOneOf, wrongArgument } from "./arguments.ts";
import { checkInk, rainbow, type ColorMode } from "./colors.ts";
import { LARGEST_SHAPE, type Point, type ShapePart } from "./paper.ts";

export const SHAPE_TYPES = ["polygon", "compound", "image"] as const;

/** The stage paints every turtle's shape on every frame. */
export const MOST_CORNERS = 10_000;
/** Steps of this part of a turn spread evenly round a circle, however many there are. */
const GOLDEN_TURN = 0.382;

function pairs(...numbers: number[]): Point[] {
  return numbers.flatMap((x, i): Point[] => (i % 2 === 0 ? [[x, numbers[i + 1]]] : []));
}

const TURTLE_SIDE = pairs(2, 14, 1, 10, 4, 7, 7, 9, 9, 8, 6, 5, 7, 1, 5, -3, 8, -6, 6, -8, 4, -5);

/** The ready-made shapes, with the corners that `get_shapepoly` gives in CPython. */
export const READY_SHAPES = new Map<string, Point[] | undefined>([
  [
    "turtle",
    [[0, 16], ...TURTLE_SIDE.map(([x, y]): Point => [-x, y]), [0, -7], ...TURTLE_SIDE.toReversed()],
  ],
  ["classic", pairs(0, 0, -5, -9, 0, -7, 5, -9)],
  ["arrow", pairs(-10, 0, 10, 0, 0, 10)],
  ["triangle", pairs(10, -5.77, 0, 11.55, -10, -5.77)],
  ["square", pairs(10, -10, 10, 10, -10, 10, -10, -10)],
  [
    "circle",
    Array.from({ length: 20 }, (_, i): Point => {
      const part = (of: (angle: number) => number): number =>
        Math.round(1000 * of((i * Math.PI) / 10)) / 100 || 0;
      return [part(Math.cos), part(Math.sin)];
    }),
  ],
  ["blank", undefined],
]);

/**
 * A sketch has no files, and most images are a game's tiles, which a square suits. Like an image,
 * it has colours of its own, so that it shows on any background and differs from the one before.
 */
export function standInForImage(index: number): ShapePart[] {
  const colors = { fill: rainbow(index * GOLDEN_TURN), outline: "gray" };
  return [{ points: READY_SHAPES.get("square")!, colors }];
}

/** The name of an image file, or a `Shape` made from one. */
export function isImage(shape: unknown): boolean {
  if (typeof shape === "string") return /\.(gif|png|jpe?g|bmp|p[gp]m)$/i.test(shape);
  return typeof shape === "object" && shape !== null && "type" in shape && shape.type === "image";
}

/** Only a compound shape has colours of its own. */
export function isCompound(parts: readonly ShapePart[] | undefined): boolean {
  return parts !== undefined && (parts.length !== 1 || parts[0].colors !== undefined);
}

export function countCorners(parts: readonly ShapePart[] | undefined): number {
  return parts?.reduce((count, { points }) => count + points.length, 0) ?? 0;
}

/** Reads an array of points, or a `Shape`: any object with its `type` and `data`. */
export function checkShape(name: string, shape: unknown, mode: ColorMode): ShapePart[] {
  if (Array.isArray(shape)) return [{ points: checkPolygon(name, shape, MOST_CORNERS) }];
  if (typeof shape !== "object" || shape === null || !("type" in shape) || !("data" in shape))
    throw wrongArgument("turtle.polygon", name, shape);

  const type = checkOneOf(name, shape.type, SHAPE_TYPES);
  if (type === "polygon") return [{ points: checkPolygon(name, shape.data, MOST_CORNERS) }];
  if (!Array.isArray(shape.data)) throw wrongArgument("turtle.polygon", name, shape.data);
  let room = MOST_CORNERS;
  return Array.from(shape.data, (component: unknown): ShapePart => {
    if (!Array.isArray(component)) throw wrongArgument("turtle.polygon", name, component);
    const [polygon, fill, outline] = component as unknown[];
    const points = checkPolygon(name, polygon, room);
    room -= points.length;
    const ink = (color: unknown): string => checkInk(name, [color], mode).toLowerCase();
    return { points, colors: { fill: ink(fill), outline: ink(outline ?? fill) } };
  });
}

function checkPolygon(name: string, polygon: unknown, room: number): Point[] {
  if (!Array.isArray(polygon) || polygon.length === 0)
    throw wrongArgument("turtle.polygon", name, polygon);
  if (polygon.length > room) throw new StudentError("turtle.corners", { name, most: MOST_CORNERS });
  return Array.from(polygon, (point: unknown): Point => {
    if (!Array.isArray(point) || point.length !== 2)
      throw wrongArgument("turtle.polygon", name, polygon);
    const [x, y] = [checkNumber(name, point[0]), checkNumber(name, point[1])];
    if (Math.hypot(x, y) > LARGEST_SHAPE) throw new StudentError("turtle.overflow");
    return [x, y];
  });
}
