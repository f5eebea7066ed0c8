import { applyView, type View } from "./view.ts";

/** A transparent canvas off the page, painted for one view. */
export class Bitmap {
  readonly context: CanvasRenderingContext2D;

  constructor(readonly view: View) {
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.floor(view.width * view.density));
    canvas.height = Math.max(1, Math.floor(view.height * view.density));
    // This makes the browser paint on the CPU, so that painting can be timed and spread over frames.
    this.context = canvas.getContext("2d", { willReadFrequently: true })!;
    applyView(this.context, view);
  }

  /** Canvases put painting off; this makes it happen now. */
  flush(): void {
    this.context.getImageData(0, 0, 1, 1);
  }

  /** Replaces the picture with another bitmap's, or clears it. */
  copyFrom(other: Bitmap | undefined): this {
    const { context } = this;
    context.resetTransform();
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (other) context.drawImage(other.context.canvas, 0, 0);
    applyView(context, this.view);
    return this;
  }

  /** Draws itself on a context in world units. It is stretched if the view has since changed. */
  drawOn(target: CanvasRenderingContext2D, opacity = 1): void {
    const { width, height, density, scale, x, y } = this.view;
    const pixel = 1 / (scale * density);
    target.save();
    target.globalAlpha = opacity;
    target.transform(pixel, 0, 0, -pixel, x - width / 2 / scale, y + height / 2 / scale);
    // Rounding errors would turn a plain copy into a slow and slightly blurred resampling.
    const { a, d, e, f } = target.getTransform();
    if (Math.hypot(a - 1, d - 1, e / 100, f / 100) < 1e-4) target.resetTransform();
    target.drawImage(this.context.canvas, 0, 0);
    target.restore();
  }
}
