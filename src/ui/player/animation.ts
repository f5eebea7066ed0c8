/** After a longer gap, such as a hidden tab, playing goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;

/** Calls `tick` with the seconds since the last frame, on each frame, until stopped. */
export function startTicker(tick: (seconds: number) => void): () => void {
  let last = performance.now();
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    tick(Math.max(0, Math.min(LONGEST_FRAME_SECONDS, (now - last) / 1000)));
    last = now;
  });
  return () => cancelAnimationFrame(request);
}

/** Resolves once the next frame has been rendered, for work that must not hold a picture up. */
export function afterNextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
