import type { Board } from "../../maze/board.ts";
import { fontOf, HAIRLINE, type Surface } from "../../picture/surface.ts";
import type { Label } from "../../turtle/paper.ts";

const NOMINAL_POINTS = 30;

/** Paints on a context whose transform is already the world's. */
export class CanvasSurface implements Surface {
  #path = new Path2D();

  /** `leastWidth` is for lines, and twice it for dots. With a `tint`, all is in that one colour. */
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly leastWidth = 0,
    private readonly tint?: string,
  ) {}

  moveTo(x: number, y: number): void {
    this.#path.moveTo(x, y);
  }

  lineTo(x: number, y: number): void {
    this.#path.lineTo(x, y);
  }

  stroke(color: string, width: number): void {
    const { context } = this;
    context.strokeStyle = this.tint ?? color;
    context.lineWidth = Math.max(width || HAIRLINE, this.leastWidth);
    context.lineCap = context.lineJoin = "round";
    context.stroke(this.#takePath());
  }

  fill(color: string): void {
    this.context.fillStyle = this.tint ?? color;
    this.context.fill(this.#takePath(), "evenodd");
  }

  disc(x: number, y: number, diameter: number, color: string): void {
    this.#path.arc(x, y, Math.max(Math.abs(diameter) / 2, this.leastWidth), 0, 2 * Math.PI);
    this.fill(color);
  }

  squares({ rows, cols, size }: Board, colors: Uint32Array): void {
    if (colors.length !== rows * cols) return;
    const pixels = new OffscreenCanvas(cols, rows);
    const bytes = new Uint8ClampedArray(colors.buffer as ArrayBuffer);
    pixels
      .getContext("2d", { willReadFrequently: true })!
      .putImageData(new ImageData(bytes, cols), 0, 0);

    const { context } = this;
    context.save();
    // Hard edges, unless squares are so small that some would be skipped.
    context.imageSmoothingEnabled = size * context.getTransform().a < 1.5;
    context.imageSmoothingQuality = "medium";
    context.scale(size, -size);
    context.drawImage(pixels, -cols / 2, -rows / 2);
    context.restore();
  }

  text(x: number, y: number, label: Label, color: string): void {
    const { context } = this;
    // Browsers refuse to set a tiny font, so a large one is scaled down.
    const scale = label.size / NOMINAL_POINTS;
    context.save();
    context.transform(scale, 0, 0, -scale, x, y);
    context.font = fontOf({ ...label, size: NOMINAL_POINTS });
    context.textAlign = label.align;
    context.textBaseline = "alphabetic";
    context.fillStyle = this.tint ?? color;
    context.fillText(label.text, 0, 0);
    context.restore();
  }

  #takePath(): Path2D {
    const path = this.#path;
    this.#path = new Path2D();
    return path;
  }
}
