import pLimit, { type LimitFunction } from "p-limit";
import type { Host } from "../languages/sketch.ts";
import type { Trace } from "../trace/trace.ts";
import { KeptWorkers, runInWorker, type StartWorker } from "./host.ts";

/** The reader, the course's solutions, and two students of a class. */
const MOST_KEPT = 4;
/** A run that is no longer wanted gets this long to end, since that is quicker than a new worker. */
const GRACE_MILLISECONDS = 250;

/**
 * The host of a language with an interpreter. Each owner has a worker, which takes that owner's
 * runs in turn and never anybody else's.
 */
export function createInterpreterHost(start: StartWorker): Host {
  const kept = new KeptWorkers(MOST_KEPT);
  const queues = new WeakMap<object, LimitFunction>();

  return (request, { signal, onProgress, owner = request.program } = {}) =>
    new Promise<Trace>((resolve, reject) => {
      signal?.throwIfAborted();
      const [givingUp, listening] = [new AbortController(), new AbortController()];
      function abort(): void {
        reject(signal!.reason);
        setTimeout(() => givingUp.abort(), GRACE_MILLISECONDS);
      }
      signal?.addEventListener("abort", abort, listening);

      async function run(): Promise<Trace> {
        signal?.throwIfAborted();
        const report = onProgress && ((steps: number) => signal?.aborted || onProgress(steps));
        const options = { signal: givingUp.signal, onProgress: report };
        return runInWorker(request, options, start, kept, owner);
      }
      if (!queues.has(owner)) queues.set(owner, pLimit(1));
      void queues.get(owner)!(run)
        .then(resolve, reject)
        .finally(() => listening.abort());
    });
}
