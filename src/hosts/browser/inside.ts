// These two functions are sent into the sandbox as text, so they may use nothing from outside.
import type { Program } from "../../languages/typescript/compiler/program.ts";
import type { Listeners } from "../../engine/execute.ts";
import type { Request, RunInputs } from "../../engine/request.ts";
import type * as Runtime from "../../languages/typescript/runtime/main.ts";

export type ToFrame = { workerScript: string } | { start: number } | { end: number } | "ping";
export type FromFrame = { crashed: number } | "alive";
/** A lone run, the first of a series, or a later one. */
export type Order =
  { is: "lone" | "first"; request: Request } | { is: "later"; request: RunInputs };
/** A warm-up gets no answer. */
export type ToWorker = Order | { is: "warm-up"; program: Program };

/** Starts and ends workers, and hands each its own line to the page. */
export function frameMain(): void {
  const workers = new Map<number, Worker>();
  const tell = (news: FromFrame): void => parent.postMessage(news, "*");
  let url = "";

  onmessage = ({ data, ports, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if (data === "ping") tell("alive");
    else if ("workerScript" in data) {
      url = URL.createObjectURL(new Blob([data.workerScript], { type: "text/javascript" }));
    } else if ("start" in data) {
      const worker = new Worker(url);
      worker.onerror = () => tell({ crashed: data.start });
      worker.postMessage(null, [...ports]);
      workers.set(data.start, worker);
    } else {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    }
  };
}

/**
 * Answers each order with a trace, or with "dirty" if an earlier run has changed the realm. Before
 * that come reports of progress, and large columns one to a message, so that no second copy of them
 * all is made and the page takes them in short tasks. The port stays out of the sketch's reach.
 */
export function serve({ warmUp, run, startSeries }: typeof Runtime, port: MessagePort): void {
  let runNext: ReturnType<typeof startSeries>;
  const listeners: Listeners = {
    onProgress: (progress) => port.postMessage({ progress }),
    sendAhead(name, column) {
      // Unlike a copy, this frees the old buffer at once.
      const buffer = (column.buffer as ArrayBuffer).transfer(column.byteLength);
      const exact = Reflect.construct(column.constructor, [buffer]);
      port.postMessage({ ahead: { [name]: exact } }, [buffer]);
    },
  };
  // Node 20 lacks it.
  if (!ArrayBuffer.prototype.transfer) delete listeners.sendAhead;

  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.is === "warm-up") return warmUp(data.program);
    if (data.is === "first") runNext = startSeries(data.request.program, listeners);
    const trace = data.is === "lone" ? run(data.request, listeners) : runNext(data.request);
    // The page has the sites already.
    port.postMessage(trace ? { ...trace, sites: [] } : "dirty");
  };
  port.start();
}
