// These two functions are sent into the sandbox as text, so they may use nothing from outside.
import type { Request, Turn } from "../runtime/request.ts";
import type * as Runtime from "../runtime/run.ts";

export type ToFrame = { workerScript: string } | { start: number } | { end: number } | "ping";
export type FromFrame = { crashed: number } | "alive";
/** A lone run, the first of a series, or a later one. */
export type ToWorker = { is: "lone" | "first"; request: Request } | { is: "later"; request: Turn };

/** Starts fresh workers, and hands each its own line to the page. */
export function frameMain(): void {
  const workers = new Map<number, Worker>();
  const spares: Worker[] = [];
  const tell = (news: FromFrame): void => parent.postMessage(news, "*");
  let url = "";

  onmessage = ({ data, ports, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if (data === "ping") tell("alive");
    else if ("workerScript" in data) {
      url = URL.createObjectURL(new Blob([data.workerScript], { type: "text/javascript" }));
      spares.push(new Worker(url), new Worker(url));
    } else if ("start" in data) {
      // The next spare starts now, because timers in a hidden frame are late.
      spares.push(new Worker(url));
      const worker = spares.shift()!;
      worker.onerror = () => tell({ crashed: data.start });
      worker.postMessage(null, [...ports]);
      workers.set(data.start, worker);
    } else {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    }
  };
}

/** Answers with a trace, or "spoilt". The port stays in this closure, out of the sketch's reach. */
export function workerMain({ run, startSeries }: typeof Runtime): void {
  let runNext: ReturnType<typeof startSeries>;

  onmessage = ({ ports: [port] }) => {
    port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
      if (data.is === "first") runNext = startSeries(data.request.program);
      const trace = data.is === "lone" ? run(data.request) : runNext(data.request);
      if (!trace) return port.postMessage("spoilt");
      const { kind, step, pen, x, y, heading, fromX, fromY, amount } = trace.marks;
      const { steps, callCells } = trace;
      const columns = [steps, callCells, kind, step, pen, x, y, heading, fromX, fromY, amount];
      port.postMessage(
        // The page has the sites already.
        { ...trace, sites: [] },
        columns.map(({ buffer }) => buffer),
      );
    };
  };
}
