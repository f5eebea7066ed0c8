import type { Trace } from "../../trace/trace.ts";
import { speed } from "../player/player.ts";
import type { Session } from "../session/session.ts";
import { animatePicture, animateTree, type Animation } from "./animations.ts";
import type { GifRequest } from "./gif-worker.ts";
import GifWorker from "./gif-worker.ts?worker";

/** All in milliseconds. A run is slowed or hurried to stay between the least and the most. */
const PLAYING_TIME = { least: 1000, most: 20_000 };
const FRAME_TIME = 80;
const HOLDING_TIME = 3000;
/** The last three frames may go over this, which still leaves a file under 10 MB. */
const BUDGET_BYTES = 5_000_000;

/** A run's picture or, without a trace, the session's call tree. */
export interface Subject {
  session: Session;
  trace?: Trace;
}

/** A looping GIF of the run at the timeline's speed, which holds its last frame for a while. */
export async function makeAnimation(
  { session, trace }: Subject,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const animation = await (trace ? animatePicture(session, trace, signal) : animateTree(session));
  let worker: Worker | undefined;
  try {
    worker = new GifWorker({ name: "gif" });
    return await encode(animation, connectTo(worker, signal), onProgress);
  } finally {
    worker?.terminate();
    animation.dispose?.();
  }
}

type Ask = <Answer>(request: GifRequest) => Promise<Answer>;

async function encode(
  animation: Animation,
  ask: Ask,
  onProgress: (share: number) => void,
): Promise<Blob> {
  const { least, most } = PLAYING_TIME;
  const playingTime = Math.min(most, Math.max(least, (animation.seconds * 1000) / speed.value));
  const last = Math.ceil(playingTime / FRAME_TIME);
  let bytes = 0;
  for (let frame = 0; frame <= last; frame++) {
    const share = frame / last;
    // A picture that changes all over gets fewer frames, each shown for longer.
    if (frame < last && bytes > BUDGET_BYTES * share) continue;
    bytes = await ask<number>({ time: frame * FRAME_TIME, image: await animation.draw(share) });
    onProgress(share);
  }
  return ask<Blob>({ time: last * FRAME_TIME + HOLDING_TIME });
}

/** For one request at a time. It rejects once the worker has failed or the signal has aborted. */
function connectTo(worker: Worker, signal: AbortSignal): Ask {
  const stopped = new Promise<never>((_resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(`The GIF encoder failed: ${event.message ?? "it did not load"}`));
    };
  });
  // It may stop between requests, and then the next one reports it.
  stopped.catch(() => {});
  return (request) => {
    signal.throwIfAborted();
    const answer = new Promise<never>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data as never);
    });
    worker.postMessage(request, request.image ? [request.image.data.buffer] : []);
    return Promise.race([stopped, answer]);
  };
}
