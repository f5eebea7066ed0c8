// These two functions are sent into the sandbox as text, so they may use nothing from outside.
import type { Program } from "../compile/program.ts";
import type { SendAhead } from "../runtime/columns.ts";
import type { Request, Turn } from "../runtime/request.ts";
import type * as Runtime from "../runtime/run.ts";

export type ToFrame = { workerScript: string } | { start: number } | { end: number } | "ping";
export type FromFrame = { crashed: number } | "alive";
/** A lone run, the first of a series, or a later one. */
export type Order = { is: "lone" | "first"; request: Request } | { is: "later"; request: Turn };
/** A rehearsal gets no answer. */
export type ToWorker = Order | { is: "rehearsal"; program: Program };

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
 * Answers an order with a trace, or "spoilt". Large columns go ahead of it, one to a message, so that
 * no second copy of them all is made and the page takes them in short tasks. The port stays in this
 * closure, out of the sketch's reach.
 */
export function workerMain({ rehearse, run, startSeries }: typeof Runtime): void {
  let runNext: ReturnType<typeof startSeries>;

  onmessage = ({ ports: [port] }: MessageEvent) => {
    const sendAhead: SendAhead = (name, column) => {
      // Unlike a copy, this frees the old buffer at once.
      const buffer = (column.buffer as ArrayBuffer).transfer(column.byteLength);
      const exact = Reflect.construct(column.constructor, [buffer]);
      port.postMessage({ ahead: { [name]: exact } }, [buffer]);
    };

    port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
      if (data.is === "rehearsal") return rehearse(data.program);
      if (data.is === "first") runNext = startSeries(data.request.program, sendAhead);
      const trace = data.is === "lone" ? run(data.request, sendAhead) : runNext(data.request);
      // The page has the sites already.
      port.postMessage(trace ? { ...trace, sites: [] } : "spoilt");
    };
  };
}
