import type { Program } from "../compile/program.ts";
import type { Request } from "../runtime/request.ts";
import type { Host } from "../runtime/sketch.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { readTrace } from "./schema.ts";
import { LOST, STUCK, type WorkerLink } from "./worker-link.ts";
import { superviseWorkers } from "./workers.ts";

/** The browser's hosts. Aborting a run rejects its promise; nothing else does. */
export interface Sandbox {
  /** Starts a worker for each run. */
  host: Host;
  /** Says that a run is due in a moment, which is then quicker. */
  expectRun(): void;
  /**
   * Lends `work` a host that keeps each program's worker for that program's next run, which is then
   * many times quicker and gives the same trace. Programs never share a worker.
   */
  withWarmHost<T>(work: (host: Host) => Promise<T>): Promise<T>;
}

/** Whether a run had to be given up, so that running it again could harm the page. */
export function wasCutOff({ problem }: Trace): boolean {
  return problem?.message === LOST || problem?.message === STUCK;
}

export function createSandbox(): Sandbox {
  const workers = superviseWorkers();

  /** A worker whose run ends in the ordinary way is left in `idle`, if there is one. */
  async function run(request: Request, signal?: AbortSignal, idle?: Idle): Promise<Trace> {
    signal?.throwIfAborted();
    const { program, inputs, probes } = request;
    const kept = idle?.take(program);
    const worker = kept ?? workers.take();
    let isKept = false;
    try {
      const reply = await worker.ask(
        kept
          ? { is: "later", request: { inputs, probes } }
          : { is: idle ? "first" : "lone", request },
        signal,
      );
      if ("why" in reply) return emptyTrace("limit", { message: reply.why });
      if (kept && reply.data === "spoilt") return run(request, signal, idle);
      const trace = readTrace(reply.data, program, reply.ahead);
      if (!trace) return emptyTrace("limit", { message: LOST });
      // After a limit, a worker may be full of garbage.
      isKept = trace.status !== "limit" && !!idle?.keep(program, worker);
      return trace;
    } finally {
      if (!isKept) worker.end();
    }
  }

  return {
    host: (request, signal) => run(request, signal),
    expectRun: workers.expectRun,
    async withWarmHost(work) {
      const idle = new Idle();
      try {
        return await work((request, signal) =>
          run(request, signal, request.watch ? undefined : idle),
        );
      } finally {
        idle.close();
      }
    },
  };
}

/** At most one waiting worker for each program. */
class Idle {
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
    this.#workers.set(program, worker);
    return true;
  }

  close(): void {
    this.#isClosed = true;
    for (const worker of this.#workers.values()) worker.end();
    this.#workers.clear();
  }
}
