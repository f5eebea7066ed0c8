import type { Host } from "../../languages/sketch.ts";
import { createHost, KeptWorkers } from "../host.ts";
import { superviseWorkers } from "./workers.ts";

/** The browser's hosts. */
export interface Sandbox {
  /** Starts a worker for each run. */
  host: Host;
  /** Says that a run is due in a moment, which is then quicker. */
  expectRun(): void;
  /** Lends `work` a host that keeps each program's worker for that program's next run. */
  withWarmHost<T>(work: (host: Host) => Promise<T>): Promise<T>;
}

export function createSandbox(): Sandbox {
  const { take, expectRun } = superviseWorkers();
  return {
    host: createHost(take),
    expectRun,
    withWarmHost(work) {
      const kept = new KeptWorkers();
      return work(createHost(take, kept)).finally(() => kept.close());
    },
  };
}
