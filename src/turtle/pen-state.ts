import type { Pen } from "./paper.ts";

const FRESH_PEN = { color: "black", fill: "black", width: 1, speed: 3, visible: true };

/** A turtle's pen. Knows nothing of places or paper, and makes a new `Pen` only on a real change. */
export class PenState {
  pen: Pen;
  isDown = true;
  /** As typed, since Python's getters keep the case. */
  typedColor = FRESH_PEN.color;
  typedFill = FRESH_PEN.fill;
  private lastDot?: { from: Pen; pen: Pen };

  constructor(turtle: number) {
    this.pen = { turtle, ...FRESH_PEN, shape: "turtle" };
  }

  set<Key extends keyof Pen>(key: Key, value: Pen[Key]): void {
    if (this.pen[key] !== value) this.pen = { ...this.pen, [key]: value };
  }

  setColor(color: string): void {
    this.typedColor = color;
    this.set("color", color.toLowerCase());
  }

  setFill(color: string): void {
    this.typedFill = color;
    this.set("fill", color.toLowerCase());
  }

  /** Keeps the shape, as Python does. */
  reset(): void {
    this.isDown = true;
    this.setColor(FRESH_PEN.color);
    this.setFill(FRESH_PEN.fill);
    this.set("width", FRESH_PEN.width);
    this.set("speed", FRESH_PEN.speed);
    this.set("visible", FRESH_PEN.visible);
  }

  copyFrom(other: PenState): void {
    this.pen = { ...other.pen, turtle: this.pen.turtle };
    this.isDown = other.isDown;
    this.typedColor = other.typedColor;
    this.typedFill = other.typedFill;
  }

  /** The pen that draws a dot. A run of like dots shares one. */
  dotPen(width: number, color: string): Pen {
    const last = this.lastDot;
    if (last?.from === this.pen && last.pen.width === width && last.pen.color === color) {
      return last.pen;
    }
    this.lastDot = { from: this.pen, pen: { ...this.pen, width, color } };
    return this.lastDot.pen;
  }
}
