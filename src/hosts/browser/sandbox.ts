import { DEFAULT_LANGUAGE, type LanguageId } from "../../languages/list.ts";
import type { WorkerLink } from "../worker-link.ts";
import type { Host } from "../../languages/sketch.ts";
import { createHost, KeptWorkers } from "../host.ts";
import { superviseWorkers, type Workers } from "./workers.ts";

/** The browser's hosts. */
export interface Sandbox {
  /** Starts a worker for each run. */
  host: Host;
  /** Says that a run is due in a moment, which is then quicker. */
  expectRun(language: LanguageId): void;
  /** Lends `work` a host that keeps each program's worker for that program's next run. */
  withWarmHost<T>(work: (host: Host) => Promise<T>): Promise<T>;
}

export function createSandbox(): Sandbox {
  // Another language's workers start only once it is used.
  const pools: Record<string, Workers> = { [DEFAULT_LANGUAGE]: superviseWorkers(DEFAULT_LANGUAGE) };
  const poolOf = (language: string): Workers =>
    (pools[language] ??= superviseWorkers(language as LanguageId));
  const take = (language: string): WorkerLink => poolOf(language).take();
  return {
    host: createHost(take),
    expectRun: (language) => poolOf(language).expectRun(),
    withWarmHost(work) {
      const kept = new KeptWorkers();
      return work(createHost(take, kept)).finally(() => kept.close());
    },
  };
}
