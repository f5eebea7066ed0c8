// The package has no types. These are the parts that we use.
declare module "gifenc" {
  /** Red, green and blue, from 0 to 255. */
  type Color = number[];

  interface FrameOptions {
    palette: Color[];
    /** In milliseconds. A GIF keeps hundredths of a second. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
  export function quantize(rgba: Uint8Array, mostColors: number): Color[];
  export function nearestColorIndex(palette: Color[], color: Color): number;
}
