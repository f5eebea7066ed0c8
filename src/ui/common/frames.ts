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

let unfinishedFrames = 0;

/** A stage says that its picture did not fit into this frame. */
export function reportUnfinishedFrame(): void {
  unfinishedFrames++;
}

/** Like `afterNextFrame`, but waits for all the frames that a large picture takes. */
export async function afterPainting(): Promise<void> {
  for (let seen = -1; seen !== unfinishedFrames;) {
    seen = unfinishedFrames;
    await afterNextFrame();
  }
}
