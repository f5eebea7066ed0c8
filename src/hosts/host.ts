import type { Request } from "../engine/request.ts";
import type { RunMessage } from "../engine/serve.ts";
import type { Host, RunOptions } from "../languages/sketch.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { readTrace } from "./schema.ts";
import { LOST, type WorkerLink } from "./worker-link.ts";

export type StartWorker = (language: string) => WorkerLink;

/**
 * Runs each request in a worker from `start`. With `kept`, a program's worker also serves its next
 * run, which is then many times quicker and gives the same trace. Programs never share a worker.
 */
export function createHost(start: StartWorker, kept?: KeptWorkers): Host {
  return (request, options = {}) =>
    runInWorker(request, options, start, request.watch ? undefined : kept, request.program);
}

/** Uses the worker that is kept under `key`, or else a new one, and keeps it there afterwards. */
export async function runInWorker(
  request: Request,
  options: RunOptions,
  start: StartWorker,
  kept: KeptWorkers | undefined,
  key: object,
): Promise<Trace> {
  options.signal?.throwIfAborted();
  const { program, ...rest } = { ...request, isAttended: !!options.onProgress };
  const used = kept?.take(key);
  const worker = used ?? start(program.language);
  const sent: RunMessage =
    used && key === program
      ? { is: "later", request: rest }
      : { is: kept ? "first" : "single", request: { program, ...rest } };
  let isKept = false;
  try {
    const reply = await worker.ask(sent, options);
    if ("why" in reply) return emptyTrace("limit", { message: reply.why });
    if (used && reply.data === "dirty") return runInWorker(request, options, start, kept, key);
    const trace = readTrace(reply.data, program, reply.ahead);
    if (!trace) return emptyTrace("limit", { message: LOST });
    // After a limit, a worker may be full of garbage.
    isKept = trace.status !== "limit" && !!kept?.keep(key, worker);
    return trace;
  } finally {
    if (!isKept) worker.end();
  }
}

/** A waiting worker for each of the latest programs or owners. */
export class KeptWorkers {
  readonly #workers = new Map<object, WorkerLink>();
  #isClosed = false;

  /** Two are enough for a check: the student's sketch and the solution. */
  constructor(private readonly most = 2) {}

  take(key: object): WorkerLink | undefined {
    const worker = this.#workers.get(key);
    this.#workers.delete(key);
    if (!worker?.isLost) return worker;
    worker.end();
    return undefined;
  }

  /** Returns whether there was room. */
  keep(key: object, worker: WorkerLink): boolean {
    if (this.#isClosed || this.#workers.has(key)) return false;
    const [oldest] = this.#workers.keys();
    if (this.#workers.size === this.most) this.take(oldest)?.end();
    this.#workers.set(key, worker);
    return true;
  }

  close(): void {
    this.#isClosed = true;
    for (const worker of this.#workers.values()) worker.end();
    this.#workers.clear();
  }
}
