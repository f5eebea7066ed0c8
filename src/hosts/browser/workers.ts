import type { Prepared } from "../../languages/language.ts";
import type { LanguageId } from "../../languages/list.ts";
import { prepareWarmUp } from "../../languages/sketch.ts";
import { WorkerLink } from "../worker-link.ts";
import { SandboxFrame, type FromFrame } from "./frame.ts";

const PING_MILLISECONDS = 500;
/** Counted in pings and not in time, so that a busy or sleeping page does not blame the frame. */
const MOST_MISSED_PINGS = 8;
/** Long enough for the last run's picture to be shown first. */
const REST_MILLISECONDS = 100;
/** One for a run, and one for the look at its variables. */
const SPARES_AT_REST = 2;

export interface Workers {
  /** A fresh worker. Its line to the page is open already, so an order need not wait for the frame. */
  take(): WorkerLink;
  /** Gets ready without the usual rest, so as not to be caught warming up when the run comes. */
  expectRun(): void;
}

/** Keeps a frame with spare workers in it, and replaces it if it stops answering. */
export function superviseWorkers(language: LanguageId): Workers {
  const workers = new Map<number, WorkerLink>();
  const taken = new Set<WorkerLink>();
  let lastId = 0;
  let spares: WorkerLink[] = [];
  let frame = new SandboxFrame(language, hear);
  let missedPings = 0;
  let isRunExpected = false;
  let warmUp: Prepared | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;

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
    clearTimeout(resting);
    resting = setTimeout(prepareAtRest, isRunExpected ? 0 : REST_MILLISECONDS);
  }

  function prepareAtRest(): void {
    if (taken.size > 0) return;
    keepSpares(SPARES_AT_REST);
    warmUp ??= prepareWarmUp(language);
    if ("program" in warmUp) spares[0].warmUp(warmUp.program);
  }

  function hear(news: FromFrame): void {
    if (news === "alive") missedPings = 0;
    else workers.get(news?.crashed)?.lose();
  }

  function checkFrame(): void {
    if (taken.size === 0) return;
    if (++missedPings <= MOST_MISSED_PINGS) return frame.send("ping");
    for (const worker of workers.values()) worker.lose();
    frame.remove();
    frame = new SandboxFrame(language, hear);
    missedPings = 0;
  }

  setInterval(checkFrame, PING_MILLISECONDS);
  keepSpares(SPARES_AT_REST);

  return {
    take() {
      isRunExpected = false;
      keepSpares(1);
      const worker = spares.shift()!;
      taken.add(worker);
      // Starting a worker takes a core from the run, so the second spare waits for a rest.
      keepSpares(1);
      return worker;
    },
    expectRun() {
      isRunExpected = true;
      prepareSoon();
    },
  };
}
