import { message, type Message } from "../messages/message.ts";
import { STUCK_AFTER_SECONDS, type Host } from "../runtime/sketch.ts";
import { emptyTrace, type Trace } from "../trace/trace.ts";
import { Frame } from "./frame.ts";
import type { FromFrame } from "./inside.ts";
import { readTrace } from "./schema.ts";

const PING_MILLISECONDS = 500;
/** Counted in pings and not in time, so that a busy or sleeping page does not blame the frame. */
const MOST_MISSED_PINGS = 8;

const LOST = message("run.lost");
const STUCK = message("limit.stuck", { limit: STUCK_AFTER_SECONDS });

/** Whether a run had to be given up, so that running it again could harm the page. */
export function wasCutOff({ problem }: Trace): boolean {
  return problem?.message === LOST || problem?.message === STUCK;
}

/** The browser's host. Aborting a run rejects its promise; nothing else does. */
export function createSandbox(): Host {
  const giveUps = new Map<number, (why: Message) => void>();
  let frame = new Frame(hear);
  let missedPings = 0;
  let lastId = 0;

  function hear(news: FromFrame): void {
    if (news === "alive") missedPings = 0;
    else giveUps.get(news?.crashed)?.(LOST);
  }

  setInterval(() => {
    if (giveUps.size === 0) return;
    if (++missedPings <= MOST_MISSED_PINGS) return frame.send("ping");
    for (const giveUp of giveUps.values()) giveUp(LOST);
    frame.remove();
    frame = new Frame(hear);
    missedPings = 0;
  }, PING_MILLISECONDS);

  return (request, signal) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const id = ++lastId;
      const { port1: port, port2 } = new MessageChannel();
      const timer = setTimeout(() => giveUp(STUCK), STUCK_AFTER_SECONDS * 1000);

      function end(): void {
        clearTimeout(timer);
        signal?.removeEventListener("abort", abort);
        giveUps.delete(id);
        port.close();
        frame.send({ end: id });
      }
      function abort(): void {
        end();
        reject(signal?.reason);
      }
      function giveUp(why: Message): void {
        end();
        resolve(emptyTrace("limit", { message: why }));
      }

      giveUps.set(id, giveUp);
      signal?.addEventListener("abort", abort);
      port.onmessageerror = () => giveUp(LOST);
      port.onmessage = ({ data }) => {
        const trace = readTrace(data, request.program.sites);
        if (!trace) return giveUp(LOST);
        end();
        resolve(trace);
      };
      port.postMessage(request);
      frame.send({ start: id }, [port2]);
    });
}
