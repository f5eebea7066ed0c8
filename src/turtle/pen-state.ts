import type { Matrix, Pen } from "./paper.ts";
import { isCompound } from "./shapes.ts";
import { checkMatrix, FRESH_SIZING, type Sizing } from "./sizing.ts";

const FRESH_PEN = { color: "black", fill: "black", width: 1, speed: 3, visible: true };
/** Listed though absent, so that all pens have one layout, which engines read faster. */
const PLAIN_LOOK = { shape: "turtle", parts: undefined, matrix: undefined, outline: undefined };

/** All that Python's `pen()` reports and `undo` brings back. */
export type PenSettings = Pick<PenState, "pen" | "isDown" | "typedColor" | "typedFill" | "sizing">;

/** A turtle's pen. Knows nothing of places or paper, and makes a new `Pen` only on a real change. */
export class PenState {
  pen: Pen;
  isDown = true;
  /** As typed, since Python's getters keep the case. */
  typedColor = FRESH_PEN.color;
  typedFill = FRESH_PEN.fill;
  sizing = FRESH_SIZING;
  private lastDot?: { from: Pen; pen: Pen };

  constructor(turtle: number) {
    this.pen = { turtle, ...FRESH_PEN, ...PLAIN_LOOK };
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

  setWidth(width: number): void {
    this.set("width", width);
    if (this.sizing.mode === "auto") this.setSizing(this.sizing);
  }

  setShape(shape: string, parts: Pen["parts"]): void {
    this.set("shape", shape);
    this.set("parts", parts);
    this.setSizing(this.sizing);
  }

  setSizing(sizing: Sizing): void {
    this.sizing = sizing;
    // Python sizes a compound shape as the sketch asked, whatever the mode.
    const mode = isCompound(this.pen.parts) ? "user" : sizing.mode;
    const { width } = this.pen;
    if (mode === "user") this.setSize(sizing.matrix, sizing.outline);
    else if (mode === "auto") this.setSize(matrixForWidth(width), width);
    else this.setSize(undefined, undefined);
  }

  private setSize(matrix: Pen["matrix"], outline: Pen["outline"]): void {
    this.set("matrix", matrix);
    this.set("outline", outline);
  }

  /** Keeps the shape and the resize mode, as Python does. */
  reset(): void {
    this.restore({
      pen: { ...this.pen, ...FRESH_PEN },
      isDown: true,
      typedColor: FRESH_PEN.color,
      typedFill: FRESH_PEN.fill,
      sizing: { ...FRESH_SIZING, mode: this.sizing.mode },
    });
  }

  /** Leaves the shape alone. */
  restore({ pen, isDown, typedColor, typedFill, sizing }: PenSettings): void {
    this.isDown = isDown;
    this.setColor(typedColor);
    this.setFill(typedFill);
    this.set("width", pen.width);
    this.set("speed", pen.speed);
    this.set("visible", pen.visible);
    this.setSizing(sizing);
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

function matrixForWidth(width: number): Matrix {
  const factor = Math.max(1, width / 5);
  return checkMatrix([factor, 0, 0, factor]);
}
