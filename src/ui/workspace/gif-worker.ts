// Encodes one looping GIF, away from the page: choosing a frame's colours can take a second.
import { GIFEncoder, nearestColorIndex, quantize } from "gifenc";

/**
 * The picture from `time` on, in milliseconds, which is answered with the file's size so far.
 * Without a picture, `time` is the end, and the answer is the file.
 */
export interface GifRequest {
  time: number;
  image?: ImageData;
}

interface Frame {
  time: number;
  image: ImageData;
}

/** One of a palette's 256 places stands for "as in the frame before". */
const MOST_COLORS = 255;
/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP = 1;

const gif = GIFEncoder();
let written: Uint32Array | undefined;
/** A frame is written once it is known how long it lasts. */
let waiting: Frame | undefined;

onmessage = ({ data: { time, image } }: MessageEvent<GifRequest>) => {
  if (!image) {
    // The last frame is the one that is looked at longest, so it gets its colours afresh.
    write(waiting!, time, undefined);
    gif.finish();
    return postMessage(new Blob([gif.bytesView()], { type: "image/gif" }));
  }
  if (!waiting || !isSame(image, waiting.image)) {
    if (waiting) write(waiting, time, written);
    waiting = { time, image };
  }
  postMessage(gif.bytesView().length);
};

function pixelsOf({ data }: ImageData): Uint32Array {
  return new Uint32Array(data.buffer);
}

function isSame(a: ImageData, b: ImageData): boolean {
  const [these, those] = [pixelsOf(a), pixelsOf(b)];
  for (let i = 0; i < these.length; i++) if (these[i] !== those[i]) return false;
  return true;
}

/** Pixels that are the same `before` are left transparent, which takes almost no room. */
function write({ time, image }: Frame, until: number, before: Uint32Array | undefined): void {
  const pixels = pixelsOf(image);
  const changed: number[] = [];
  for (let i = 0; i < pixels.length; i++) if (!before || pixels[i] !== before[i]) changed.push(i);
  const used = Uint32Array.from(changed, (i) => pixels[i]);
  const colors = quantize(new Uint8Array(used.buffer), MOST_COLORS);

  // Not gifenc's `applyPalette`, which can give a white background the grey of a line's edge.
  const known = new Map<number, number>();
  function indexOf(pixel: number): number {
    const color = (): number[] => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
    if (!known.has(pixel)) known.set(pixel, nearestColorIndex(colors, color()));
    return known.get(pixel)!;
  }
  const indexes = new Uint8Array(pixels.length).fill(colors.length);
  for (const i of changed) indexes[i] = indexOf(pixels[i]);

  gif.writeFrame(indexes, image.width, image.height, {
    palette: [...colors, [0, 0, 0]],
    delay: until - time,
    transparent: !!before,
    transparentIndex: colors.length,
    dispose: KEEP,
  });
  written = pixels;
}
