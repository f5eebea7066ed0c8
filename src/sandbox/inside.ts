// These two functions are sent into the sandbox as text, so they may use nothing from outside.
import type { Request } from "../runtime/request.ts";
import type { Trace } from "../trace/trace.ts";

export type ToFrame = { workerScript: string } | { start: number } | { end: number } | "ping";
export type FromFrame = { crashed: number } | "alive";

/** Gives each run a fresh worker, and hands that worker the run's own line to the page. */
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

/** Runs one request. The port stays in this closure, out of the sketch's reach. */
export function workerMain({ run }: { run: (request: Request) => Trace }): void {
  onmessage = ({ ports: [port] }) => {
    port.onmessage = ({ data }) => {
      const trace = run(data);
      const { kind, step, pen, x, y, heading, fromX, fromY, amount } = trace.marks;
      const columns = [
        trace.steps,
        trace.callCells,
        kind,
        step,
        pen,
        x,
        y,
        heading,
        fromX,
        fromY,
        amount,
      ];
      port.postMessage(
        trace,
        columns.map(({ buffer }) => buffer),
      );
    };
  };
}
