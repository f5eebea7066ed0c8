import runtimes from "virtual:runtimes";
import type { Program } from "../../engine/request.ts";
import {
  DEFAULT_LANGUAGE,
  hasInterpreter,
  LANGUAGES,
  type LanguageId,
} from "../../languages/list.ts";
import { prepareWarmUp, type Host } from "../../languages/sketch.ts";
import { message, type MessageKey } from "../../messages/message.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { createHost, KeptWorkers } from "../host.ts";
import { createInterpreterHost } from "../interpreter-host.ts";
import { WorkerLink } from "../worker-link.ts";
import { SandboxFrame, type FromFrame, type Runtime } from "./frame.ts";
import { fetchInterpreter } from "./interpreter-files.ts";

const PING_MILLISECONDS = 500;
/** Counted in pings and not in time, so that a busy or sleeping page does not blame the frame. */
const MOST_MISSED_PINGS = 8;
/** Long enough for the last run's picture to be shown first. A longer run has more to paint. */
const IDLE_MILLISECONDS = { least: 100, most: 1000 };
/** One for a run, and one for the look at its variables. */
const SPARES_WHEN_IDLE = 2;
/** The frame is a process of its own, which somebody who has only been reading can do without. */
const CLOSE_AFTER_MILLISECONDS = 5000;

export interface Workers {
  /** A fresh worker. Its channel to the page is open already, so a run need not wait for the frame. */
  take(): WorkerLink;
  /** Warms a worker up at once, so that it has finished when the run comes. */
  expectRun(): void;
}

/** Keeps a frame with spare workers in it, and replaces it if it stops answering. */
function superviseWorkers(language: LanguageId, runtime: Runtime): Workers {
  const workers = new Map<number, WorkerLink>();
  const taken = new Set<WorkerLink>();
  let lastId = 0;
  let spares: WorkerLink[] = [];
  let frame: SandboxFrame | undefined;
  // An interpreter takes too long to start again.
  let staysOpen = "packed" in runtime;
  let missedPings = 0;
  let takenAt = 0;
  let isRunExpected = false;
  let warmUp: Program | undefined;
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
      frame?.send({ end: id });
      workers.delete(id);
      if (taken.delete(worker)) prepareSoon();
    });
    (frame ??= new SandboxFrame(runtime, onMessage)).send({ start: id }, [port2]);
    workers.set(id, worker);
    return worker;
  }

  /** The page keeps the time, because timers in a hidden frame are late. */
  function prepareSoon(): void {
    clearTimeout(idleTimer);
    const { least, most } = IDLE_MILLISECONDS;
    const idle = Math.min(most, least + performance.now() - takenAt);
    idleTimer = setTimeout(prepareWhenIdle, isRunExpected ? 0 : idle);
  }

  function prepareWhenIdle(): void {
    if (taken.size > 0) return;
    keepSpares(SPARES_WHEN_IDLE);
    warmUp ??= prepareWarmUp(language);
    if (warmUp) spares[0].warmUp(warmUp);
    if (!staysOpen) idleTimer = setTimeout(closeIfUnused, CLOSE_AFTER_MILLISECONDS);
  }

  /** Once only: whoever needs the frame again is doing more than reading. */
  function closeIfUnused(): void {
    if (taken.size > 0) return;
    close();
    staysOpen = true;
  }

  /** The next worker that is needed opens another frame. */
  function close(): void {
    for (const worker of workers.values()) worker.lose();
    frame?.remove();
    frame = undefined;
    missedPings = 0;
  }

  function onMessage(report: FromFrame): void {
    if (typeof report === "object") return workers.get(report?.crashed)?.lose();
    missedPings = 0;
    // On a slow computer that can take longer than a worker may stay silent.
    if (report === "unpacking") for (const worker of taken) worker.silentSeconds = 0;
  }

  function checkFrame(): void {
    if (![...taken].some(({ isBusy }) => isBusy)) return;
    if (++missedPings <= MOST_MISSED_PINGS) return frame?.send("ping");
    close();
  }

  setInterval(checkFrame, PING_MILLISECONDS);
  keepSpares(SPARES_WHEN_IDLE);

  return {
    take() {
      isRunExpected = false;
      takenAt = performance.now();
      keepSpares(1);
      const worker = spares.shift()!;
      taken.add(worker);
      // Starting a worker takes a core from the run, so the second spare waits until the run is over.
      keepSpares(1);
      return worker;
    },
    expectRun() {
      isRunExpected = staysOpen = true;
      prepareSoon();
    },
  };
}

/** The browser's hosts. */
export interface Sandbox {
  /** Starts a worker for each run, unless the language has an interpreter. */
  host: Host;
  /** Says that a run is due in a moment, which is then quicker. */
  expectRun(language: LanguageId): void;
  /** Lends `work` a host that keeps each program's worker for that program's next run. */
  withWarmHost<T>(work: (host: Host) => Promise<T>): Promise<T>;
}

/** `onFetched` is told when a language's interpreter has arrived. */
export function createSandbox(onFetched?: (language: LanguageId) => void): Sandbox {
  // Another language's workers start only once it is used.
  const pools: Record<string, Workers> = {};
  const poolOf = (language: string): Workers =>
    (pools[language] ??= superviseWorkers(language as LanguageId, { script: runtimes[language] }));
  const take = (language: string): WorkerLink => poolOf(language).take();
  poolOf(DEFAULT_LANGUAGE);

  /** One download serves every run that waits for it, and goes on if they are all abandoned. */
  const downloads: Record<string, Promise<void>> = {};
  const waiting = new Set<(share: number) => void>();

  async function download(language: LanguageId): Promise<void> {
    try {
      const report = (share: number): void => waiting.forEach((tell) => tell(share));
      const packed = await fetchInterpreter(language, report);
      pools[language] = superviseWorkers(language, { packed });
      onFetched?.(language);
    } catch {
      delete downloads[language];
    }
  }

  const runInInterpreter = createInterpreterHost(take);
  const interpreterHost: Host = async (request, options = {}) => {
    const language = request.program.language as LanguageId;
    const refuse = (key: MessageKey): Trace =>
      emptyTrace("limit", { message: message(key, { language: LANGUAGES[language].name }) });
    if (!("WebAssembly" in globalThis)) return refuse("run.noWebAssembly");
    if (!pools[language]) {
      const tell = (share: number): unknown =>
        options.signal?.aborted || options.onLoading?.(share);
      waiting.add(tell);
      tell(0);
      await (downloads[language] ??= download(language));
      waiting.delete(tell);
      options.signal?.throwIfAborted();
      if (!pools[language]) return refuse("run.notFetched");
      tell(1);
    }
    return runInInterpreter(request, options);
  };

  function forEveryLanguage(host: Host): Host {
    return (request, options) =>
      (hasInterpreter(request.program.language) ? interpreterHost : host)(request, options);
  }

  return {
    host: forEveryLanguage(createHost(take)),
    expectRun: (language) => pools[language]?.expectRun(),
    withWarmHost(work) {
      const kept = new KeptWorkers();
      return work(forEveryLanguage(createHost(take, kept))).finally(() => kept.close());
    },
  };
}
