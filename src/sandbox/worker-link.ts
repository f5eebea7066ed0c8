import type { Program } from "../compile/program.ts";
import { message, type Message } from "../messages/message.ts";
import { STUCK_AFTER_SECONDS } from "../runtime/sketch.ts";
import type { Frame } from "./frame.ts";
import type { Order, ToWorker } from "./inside.ts";

export const LOST = message("run.lost");
export const STUCK = message("limit.stuck", { limit: STUCK_AFTER_SECONDS });

/** A worker's answer and the columns that came ahead of it, not yet validated; or why there is none. */
type Reply = { data: unknown; ahead: object } | { why: Message };

let lastId = 0;

/** Starts a worker in a frame, and is the page's end of it. It answers one order at a time. */
export class WorkerLink {
  readonly id = ++lastId;
  readonly #port: MessagePort;
  #answer: ((reply: Reply) => void) | undefined;
  #ahead = {};
  #isLost = false;
  #hasRehearsed = false;

  constructor(
    private readonly frame: Frame,
    private readonly onEnd: (link: WorkerLink) => void,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessageerror = () => this.lose();
    port1.onmessage = ({ data }) => this.#hear(data);
    frame.send({ start: this.id }, [port2]);
  }

  get isLost(): boolean {
    return this.#isLost;
  }

  /** Warms the worker's engine on a program of our own, once. */
  rehearse(program: Program): void {
    if (!this.#hasRehearsed) this.#send({ is: "rehearsal", program });
    this.#hasRehearsed = true;
  }

  /** Aborting rejects the promise; nothing else does. A worker that did not answer must be ended. */
  async ask(order: Order, signal?: AbortSignal): Promise<Reply> {
    if (this.#isLost) return { why: LOST };
    const timer = setTimeout(() => this.#answer?.({ why: STUCK }), STUCK_AFTER_SECONDS * 1000);
    const asking = new AbortController();
    try {
      return await new Promise<Reply>((resolve, reject) => {
        this.#answer = resolve;
        signal?.addEventListener("abort", () => reject(signal.reason), asking);
        this.#send(order);
      });
    } finally {
      clearTimeout(timer);
      asking.abort();
      this.#answer = undefined;
      this.#ahead = {};
    }
  }

  lose(): void {
    this.#isLost = true;
    this.#answer?.({ why: LOST });
  }

  end(): void {
    this.#port.close();
    this.frame.send({ end: this.id });
    this.onEnd(this);
  }

  #send(what: ToWorker): void {
    this.#port.postMessage(what);
  }

  #hear(data: { ahead?: object } | undefined): void {
    if (data?.ahead) this.#ahead = { ...this.#ahead, ...data.ahead };
    else this.#answer?.({ data, ahead: this.#ahead });
  }
}
