/** Where the stage puts a square board: its numbers as `makeBoard` gives them, but in pixels. */
export function boardOn({ width, height }, side) {
  const units = 540 / side >= 10 ? Math.floor(540 / side) : 540 / side;
  const size = (units * Math.min(width, height)) / (side * units + 72);
  const half = ((side - 1) * size) / 2;
  return { rows: side, cols: side, size, x0: -half, y0: half };
}

/**
 * Runs in the page, and throws unless the canvas shows a whole maze. Where walls cover whole pixels,
 * the passages must be a spanning tree. A finer board must have ink and walls in every part.
 */
export function checkPicture(canvas, { rows: side, size, x0 }) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.fillStyle = "#2b3a4a";
  context.fillRect(0, 0, width, height);
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const pixel = (n, length) => Math.floor(length / 2 + x0 + n * size);
  /** From 0 for wall to 1 for ivory. */
  const inkAt = (r, c) => (data[4 * (pixel(r, height) * width + pixel(c, width))] - 43) / 212;

  if (0.3 * size >= 2) {
    const reached = new Set([0]);
    let ends = 0;
    for (const cell of reached) {
      const [r, c] = [Math.floor(cell / side), cell % side];
      for (const [i, j] of [0, 1, 2, 3].map((n) => [r + ((n - 1) % 2), c + ((n - 2) % 2)])) {
        if (Math.min(i, j) < 0 || Math.max(i, j) >= side) continue;
        // The turtle stands on the first cell, and may hide its passages.
        const isOpen = r + c === 0 || i + j === 0 || inkAt((r + i) / 2, (c + j) / 2) > 0.75;
        if (isOpen) reached.add(i * side + j);
        ends += Number(isOpen);
      }
    }
    const spare = ends / 2 - (side ** 2 - 1);
    if (reached.size < side ** 2 || spare > 1)
      throw new Error(`Not a maze: ${reached.size} cells are joined by ${ends / 2} passages`);
    return;
  }

  const [tiles, samples] = [20, 400];
  for (let tile = 1; tile < tiles ** 2; tile++) {
    const along = (n) => ((n + Math.random()) * (side - 1)) / tiles;
    let ink = 0;
    for (let i = 0; i < samples; i++)
      ink += inkAt(along(Math.floor(tile / tiles)), along(tile % tiles)) / samples;
    if (ink < 0.45 || ink > 0.99) throw new Error(`Not a maze: part ${tile} is ${ink} ink`);
  }
}
