import type { Program } from "../engine/request.ts";
import type { Host } from "../languages/sketch.ts";
import { emptyTrace } from "../trace/trace.ts";
import { readTrace } from "./schema.ts";
import { LOST, type WorkerLink } from "./worker-link.ts";

/** Enough for a check: the student's sketch and the solution. */
const MOST_KEPT = 2;

/**
 * Runs each request in a worker from `start`. With `kept`, a program's worker also serves its next
 * run, which is then many times quicker and gives the same trace. Programs never share a worker.
 */
export function createHost(start: (language: string) => WorkerLink, kept?: KeptWorkers): Host {
  return async function run(request, options = {}) {
    options.signal?.throwIfAborted();
    const { program, ...rest } = { ...request, isAttended: !!options.onProgress };
    const keeper = request.watch ? undefined : kept;
    const used = keeper?.take(program);
    const worker = used ?? start(program.language);
    let isKept = false;
    try {
      const reply = await worker.ask(
        used
          ? { is: "later", request: rest }
          : { is: keeper ? "first" : "single", request: { program, ...rest } },
        options,
      );
      if ("why" in reply) return emptyTrace("limit", { message: reply.why });
      if (used && reply.data === "dirty") return run(request, options);
      const trace = readTrace(reply.data, program, reply.ahead);
      if (!trace) return emptyTrace("limit", { message: LOST });
      // After a limit, a worker may be full of garbage.
      isKept = trace.status !== "limit" && !!keeper?.keep(program, worker);
      return trace;
    } finally {
      if (!isKept) worker.end();
    }
  };
}

/** A waiting worker for each of the latest programs. */
export class KeptWorkers {
  readonly #workers = new Map<Program, WorkerLink>();
  #isClosed = false;

  take(program: Program): WorkerLink | undefined {
    const worker = this.#workers.get(program);
    this.#workers.delete(program);
    return worker;
  }

  /** Returns whether there was room. */
  keep(program: Program, worker: WorkerLink): boolean {
    if (this.#isClosed || this.#workers.has(program)) return false;
    const [oldest] = this.#workers.keys();
    if (this.#workers.size === MOST_KEPT) this.take(oldest)!.end();
    this.#workers.set(program, worker);
    return true;
  }

  close(): void {
    this.#isClosed = true;
    for (const worker of this.#workers.values()) worker.end();
    this.#workers.clear();
  }
}
