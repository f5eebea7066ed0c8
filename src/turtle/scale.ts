import { StudentError } from "../messages/message.ts";
import type { Point, Pose, Scale } from "./paper.ts";

export const UNSCALED: Scale = { x: 1, y: 1, shiftX: 0, shiftY: 0 };

/** Lays a rectangle of the sketch's coordinates over one of this size in the paper's middle. */
export function fitScale([left, bottom]: Point, [right, top]: Point, size: Point): Scale {
  const [x, y] = [size[0] / (right - left), size[1] / (top - bottom)];
  return { x, y, shiftX: (-x * (left + right)) / 2, shiftY: (-y * (bottom + top)) / 2 };
}

/** What takes ink that was drawn to one scale to where the other would have put it. */
export function changeOfScale(from: Scale, to: Scale): Scale {
  const [x, y] = [to.x / from.x, to.y / from.y];
  return { x, y, shiftX: to.shiftX - x * from.shiftX, shiftY: to.shiftY - y * from.shiftY };
}

export function scalePoint(scale: Scale, x: number, y: number): Point {
  const point: Point = [x * scale.x + scale.shiftX, y * scale.y + scale.shiftY];
  if (Number.isFinite(point[0]) && Number.isFinite(point[1])) return point;
  throw new StudentError("turtle.overflow");
}

/** The heading changes too, so that the turtle still points along its lines. */
export function scalePose(scale: Scale, pose: Pose): Pose {
  const [x, y] = scalePoint(scale, pose.x, pose.y);
  const before = (pose.heading * Math.PI) / 180;
  const after = Math.atan2(Math.sin(before) * scale.y, Math.cos(before) * scale.x);
  return { x, y, heading: ((after * 180) / Math.PI + 360) % 360 };
}
