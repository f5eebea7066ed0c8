import { compile, type Compiled } from "../compile/compile.ts";
import { message, type Message } from "../messages/message.ts";
import { STUCK_AFTER_SECONDS } from "../runtime/sketch.ts";
import { Frame } from "./frame.ts";
import type { FromFrame, ToWorker } from "./inside.ts";
import { REHEARSAL } from "./rehearsal.ts";

const PING_MILLISECONDS = 500;
/** Counted in pings and not in time, so that a busy or sleeping page does not blame the frame. */
const MOST_MISSED_PINGS = 8;
/** Long enough for the last run's picture to be shown first. */
const REST_MILLISECONDS = 100;

export const LOST = message("run.lost");
export const STUCK = message("limit.stuck", { limit: STUCK_AFTER_SECONDS });

/** What a worker sent, not yet validated, or why it had to be given up. */
type Reply = { data: unknown } | { why: Message };

/** The page's end of one worker. It answers one order at a time. */
export interface Worker {
  /** Aborting rejects the promise; nothing else does. A worker that did not answer must be ended. */
  ask(order: ToWorker, signal?: AbortSignal): Promise<Reply>;
  end(): void;
}

/** Keeps a frame, replacing it if it stops answering. Returns a way to start workers in it. */
export function superviseWorkers(): () => Worker {
  const losers = new Map<number, () => void>();
  let frame = new Frame(hear);
  let missedPings = 0;
  let lastId = 0;
  let rehearsal: Compiled | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;

  /** The page keeps the time, because timers in a hidden frame are late. */
  function rehearseAtRest(): void {
    clearTimeout(resting);
    resting = setTimeout(() => {
      if (losers.size > 0) return;
      rehearsal ??= compile(REHEARSAL);
      if ("program" in rehearsal) frame.send({ rehearse: rehearsal.program });
    }, REST_MILLISECONDS);
  }

  function hear(news: FromFrame): void {
    if (news === "alive") missedPings = 0;
    else losers.get(news?.crashed)?.();
  }

  setInterval(() => {
    if (losers.size === 0) return;
    if (++missedPings <= MOST_MISSED_PINGS) return frame.send("ping");
    for (const lose of losers.values()) lose();
    frame.remove();
    frame = new Frame(hear);
    missedPings = 0;
  }, PING_MILLISECONDS);

  return () => {
    const id = ++lastId;
    const { port1: port, port2 } = new MessageChannel();
    let answer: ((reply: Reply) => void) | undefined;
    let isLost = false;

    function lose(): void {
      isLost = true;
      answer?.({ why: LOST });
    }
    losers.set(id, lose);
    port.onmessageerror = lose;
    port.onmessage = ({ data }) => answer?.({ data });
    frame.send({ start: id }, [port2]);

    return {
      async ask(order, signal) {
        if (isLost) return { why: LOST };
        const timer = setTimeout(() => answer?.({ why: STUCK }), STUCK_AFTER_SECONDS * 1000);
        const asking = new AbortController();
        try {
          return await new Promise<Reply>((resolve, reject) => {
            answer = resolve;
            signal?.addEventListener("abort", () => reject(signal.reason), asking);
            port.postMessage(order);
          });
        } finally {
          clearTimeout(timer);
          asking.abort();
        }
      },
      end() {
        losers.delete(id);
        port.close();
        frame.send({ end: id });
        rehearseAtRest();
      },
    };
  };
}
