import type { Program } from "../engine/request.ts";
import type { RunMessage, ToWorker } from "../engine/serve.ts";
import type { RunOptions } from "../languages/sketch.ts";
import { message, type Message } from "../messages/message.ts";
import { LIMITS } from "../trace/limits.ts";

export const LOST = message("run.lost");
const STUCK = message("limit.stuck", { limit: LIMITS.stalledSeconds });

/** A worker's answer and the columns that came ahead of it, not yet validated; or why there is none. */
type Reply = { data: unknown; ahead: object } | { why: Message };

/** The host's end of the channel to one worker, which answers one message at a time. */
export class WorkerLink {
  /** Whether it has a message that it has not answered. */
  isBusy = false;
  isLost = false;
  /** Counted in ticks and not by the clock, so that a sleep or a pause is only one second. */
  silentSeconds = 0;
  #isWarm = false;
  #answer: ((reply: Reply) => void) | undefined;

  constructor(
    private readonly port: MessagePort,
    private readonly onEnd: () => void,
  ) {
    port.onmessageerror = () => this.lose();
  }

  /** Has the browser compile the worker's busiest functions, by running a program of our own, once. */
  warmUp(program: Program): void {
    if (!this.#isWarm) this.#send({ is: "warm-up", program });
    this.#isWarm = true;
  }

  /** Aborting rejects the promise. A worker that did not answer must be ended. */
  async ask(sent: RunMessage, { signal, onProgress }: RunOptions = {}): Promise<Reply> {
    if (this.isLost) return { why: LOST };
    this.silentSeconds = 0;
    const timer = setInterval(() => {
      if (++this.silentSeconds >= LIMITS.stalledSeconds) this.#answer?.({ why: STUCK });
    }, 1000);
    let ahead = {};
    this.port.onmessage = ({ data }) => {
      this.silentSeconds = 0;
      if (typeof data?.progress === "number") onProgress?.(data.progress);
      else if (data?.ahead) ahead = { ...ahead, ...data.ahead };
      else {
        this.isBusy = false;
        this.#answer?.({ data, ahead });
      }
    };

    const asking = new AbortController();
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.#answer = resolve;
        signal?.addEventListener("abort", () => reject(signal.reason), asking);
        this.#send(sent);
        this.isBusy = true;
      });
    } finally {
      clearInterval(timer);
      asking.abort();
      // Under Node, a port that is listened to keeps the process alive.
      this.port.onmessage = null;
    }
  }

  lose(): void {
    this.isLost = true;
    this.#answer?.({ why: LOST });
  }

  end(): void {
    this.port.close();
    this.onEnd();
  }

  #send(what: ToWorker): void {
    this.port.postMessage(what);
  }
}
