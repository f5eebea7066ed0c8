import type { Prepared } from "../../languages/language.ts";
import { DEFAULT_LANGUAGE, type LanguageId } from "../../languages/list.ts";
import { prepareWarmUp, type Host } from "../../languages/sketch.ts";
import { createHost, KeptWorkers } from "../host.ts";
import { WorkerLink } from "../worker-link.ts";
import { SandboxFrame, type FromFrame } from "./frame.ts";

const PING_MILLISECONDS = 500;
/** Counted in pings and not in time, so that a busy or sleeping page does not blame the frame. */
const MOST_MISSED_PINGS = 8;
/** Long enough for the last run's picture to be shown first. */
const IDLE_MILLISECONDS = 100;
/** One for a run, and one for the look at its variables. */
const SPARES_WHEN_IDLE = 2;

export interface Workers {
  /** A fresh worker. Its channel to the page is open already, so a run need not wait for the frame. */
  take(): WorkerLink;
  /** Warms a worker up at once, so that it has finished when the run comes. */
  expectRun(): void;
}

/** Keeps a frame with spare workers in it, and replaces it if it stops answering. */
function superviseWorkers(language: LanguageId): Workers {
  const workers = new Map<number, WorkerLink>();
  const taken = new Set<WorkerLink>();
  let lastId = 0;
  let spares: WorkerLink[] = [];
  let frame = new SandboxFrame(language, onMessage);
  let missedPings = 0;
  let isRunExpected = false;
  let warmUp: Prepared | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function keepSpares(count: number): void {
    for (const spare of spares) if (spare.isLost) spare.end();
    spares = spares.filter(({ isLost }) => !isLost);
    while (spares.length < count) spares.push(startWorker());
  }

  function startWorker(): WorkerLink {
    const id = ++lastId;
    const { port1, port2 } = new MessageChannel();
    const worker = new WorkerLink(port1, () => {
      frame.send({ end: id });
      workers.delete(id);
      if (taken.delete(worker)) prepareSoon();
    });
    frame.send({ start: id }, [port2]);
    workers.set(id, worker);
    return worker;
  }

  /** The page keeps the time, because timers in a hidden frame are late. */
  function prepareSoon(): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(prepareWhenIdle, isRunExpected ? 0 : IDLE_MILLISECONDS);
  }

  function prepareWhenIdle(): void {
    if (taken.size > 0) return;
    keepSpares(SPARES_WHEN_IDLE);
    warmUp ??= prepareWarmUp(language);
    if ("program" in warmUp) spares[0].warmUp(warmUp.program);
  }

  function onMessage(report: FromFrame): void {
    if (report === "alive") missedPings = 0;
    else workers.get(report?.crashed)?.lose();
  }

  function checkFrame(): void {
    if (taken.size === 0) return;
    if (++missedPings <= MOST_MISSED_PINGS) return frame.send("ping");
    for (const worker of workers.values()) worker.lose();
    frame.remove();
    frame = new SandboxFrame(language, onMessage);
    missedPings = 0;
  }

  setInterval(checkFrame, PING_MILLISECONDS);
  keepSpares(SPARES_WHEN_IDLE);

  return {
    take() {
      isRunExpected = false;
      keepSpares(1);
      const worker = spares.shift()!;
      taken.add(worker);
      // Starting a worker takes a core from the run, so the second spare waits until the run is over.
      keepSpares(1);
      return worker;
    },
    expectRun() {
      isRunExpected = true;
      prepareSoon();
    },
  };
}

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
