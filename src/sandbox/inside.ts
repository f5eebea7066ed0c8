// These two functions are sent into the sandbox as text, so they may use nothing from outside.
import type { Program } from "../compile/program.ts";
import type { Request, Turn } from "../runtime/request.ts";
import type * as Runtime from "../runtime/run.ts";

export type ToFrame =
  | { workerScript: string }
  | { start: number }
  | { end: number }
  /** Nothing is running, so there is time to get ready, with this program to warm up on. */
  | { rehearse: Program }
  | "ping";
export type FromFrame = { crashed: number } | "alive";
/** A lone run, the first of a series, or a later one. */
export type ToWorker = { is: "lone" | "first"; request: Request } | { is: "later"; request: Turn };

/** Starts fresh workers, and hands each its own line to the page. */
export function frameMain(): void {
  const workers = new Map<number, Worker>();
  const spares: Worker[] = [];
  const tell = (news: FromFrame): void => parent.postMessage(news, "*");
  let url = "";
  let rehearsed: Worker | undefined;

  function keepSpares(count: number): void {
    while (spares.length < count) spares.push(new Worker(url));
  }

  onmessage = ({ data, ports, source }: MessageEvent<ToFrame>) => {
    if (source !== parent) return;
    if (data === "ping") tell("alive");
    else if ("workerScript" in data) {
      url = URL.createObjectURL(new Blob([data.workerScript], { type: "text/javascript" }));
      keepSpares(2);
    } else if ("rehearse" in data) {
      keepSpares(2);
      if (rehearsed !== spares[0]) (rehearsed = spares[0]).postMessage(data.rehearse);
    } else if ("start" in data) {
      const worker = spares.shift()!;
      worker.onerror = () => tell({ crashed: data.start });
      worker.postMessage(null, [...ports]);
      workers.set(data.start, worker);
      // Starting a worker takes a core from the run, so the second spare waits for a rest.
      keepSpares(1);
    } else {
      workers.get(data.end)?.terminate();
      workers.delete(data.end);
    }
  };
}

/** Answers with a trace, or "spoilt". The port stays in this closure, out of the sketch's reach. */
export function workerMain({ rehearse, run, startSeries }: typeof Runtime): void {
  /** Smaller columns are quicker to copy, and the first transfer undoes the engine's compiling. */
  const LEAST_TRANSFERRED_BYTES = 2 ** 16;
  let runNext: ReturnType<typeof startSeries>;

  onmessage = ({ data: rehearsal, ports: [port] }: MessageEvent<Program>) => {
    if (!port) return rehearse(rehearsal);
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
        columns
          .map(({ buffer }) => buffer)
          .filter((each) => each.byteLength >= LEAST_TRANSFERRED_BYTES),
      );
    };
  };
}
