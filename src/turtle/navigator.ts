import { StudentError } from "../messages/message.ts";
import type { Pose } from "./paper.ts";

const HOME: Pose = { x: 0, y: 0, heading: 0 };
const LOGO_HOME: Pose = { x: 0, y: 0, heading: 90 };
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Where a turtle is and which way it faces. Knows nothing of pens or paper. */
export class Navigator {
  /** Replaced, never changed in place, so that paper may keep it. */
  pose = HOME;
  /** A whole turn in the sketch's unit of angle. The navigator itself works in degrees. */
  fullCircle = 360;
  /** In Python's logo mode, the sketch's headings start from north and grow clockwise. */
  isLogo = false;

  /** 1 if the sketch's headings grow anticlockwise, and otherwise -1. */
  get direction(): number {
    return this.isLogo ? -1 : 1;
  }

  reset(): void {
    this.pose = this.isLogo ? LOGO_HOME : HOME;
  }

  placeAt(x: number, y: number): void {
    if (!Number.isFinite(x) || !Number.isFinite(y)) throw new StudentError("turtle.overflow");
    this.pose = { x, y, heading: this.pose.heading };
  }

  advance(distance: number): void {
    const { x, y, heading } = this.pose;
    const radians = heading * RADIANS_PER_DEGREE;
    let east = Math.cos(radians);
    let north = Math.sin(radians);
    // Exact along the axes, so that a walk over a grid gathers no error.
    if (heading % 90 === 0) {
      east = Math.round(east);
      north = Math.round(north);
    }
    this.placeAt(x + distance * east, y + distance * north);
  }

  face(degrees: number): void {
    if (!Number.isFinite(degrees)) throw new StudentError("turtle.overflow");
    this.pose = { x: this.pose.x, y: this.pose.y, heading: wrap(degrees) };
  }

  rotate(degrees: number): void {
    this.face(this.pose.heading + degrees);
  }

  /** The shorter way round to a heading, from -180 up to 180 degrees. */
  turnNeededFor(degrees: number): number {
    return wrap(degrees - this.pose.heading + 180) - 180;
  }

  bearingOf(x: number, y: number): number {
    return Math.atan2(y - this.pose.y, x - this.pose.x) / RADIANS_PER_DEGREE;
  }

  distanceTo(x: number, y: number): number {
    return Math.hypot(x - this.pose.x, y - this.pose.y);
  }

  toDegrees(angle: number): number {
    return angle * (360 / this.fullCircle);
  }

  /** One of the sketch's headings, in degrees anticlockwise from east. */
  toHeading(angle: number): number {
    return this.isLogo ? 90 - this.toDegrees(angle) : this.toDegrees(angle);
  }

  /** A direction in the sketch's unit, rounded to ten decimals of a degree as Python does. */
  reportAngle(degrees: number): number {
    const rounded = Math.round(wrap(this.isLogo ? 90 - degrees : degrees) * 1e10) / 1e10;
    return (rounded % 360) / (360 / this.fullCircle);
  }
}

/** From 0 up to 360, and never -0. */
function wrap(degrees: number): number {
  const rest = degrees % 360;
  return rest > 0 ? rest : (rest + 360) % 360;
}
