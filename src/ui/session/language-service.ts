import type { Questions } from "../../languages/language.ts";
import type { LanguageId } from "../../languages/list.ts";
import { LIMITS } from "../../trace/limits.ts";

interface PendingQuestion {
  args: unknown[];
  resolve: (answer: undefined) => void;
}

/** Talks to the worker that answers the editor's questions about one language. */
class LanguageService {
  /** Only the latest of each question waits, so that a slow computer never falls behind the typing. */
  readonly #waiting = new Map<keyof Questions, PendingQuestion>();
  #answering: PendingQuestion | undefined;
  #worker: Worker | undefined;
  #hasFailed = false;

  /** Questions wait until this is called. Later calls do nothing. */
  start(startWorker: () => Worker): void {
    if (this.#worker || this.#hasFailed) return;
    try {
      this.#worker = startWorker();
    } catch {
      return this.#giveUp();
    }
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#giveUp();
    });
    this.#worker.addEventListener("message", ({ data }) => {
      this.#answering?.resolve(data);
      this.#answering = undefined;
      this.#sendNext();
    });
    this.#sendNext();
  }

  /** There is no answer if the same question is asked again first, or if the service is out of order. */
  ask<Question extends keyof Questions>(
    question: Question,
    ...args: Parameters<Questions[Question]>
  ): Promise<ReturnType<Questions[Question]> | undefined> {
    const [source] = args;
    if (this.#hasFailed || source.length > LIMITS.sourceLength) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      this.#waiting.get(question)?.resolve(undefined);
      this.#waiting.set(question, { args, resolve });
      this.#sendNext();
    });
  }

  #sendNext(): void {
    if (!this.#worker || this.#answering || this.#waiting.size === 0) return;
    const [[question, pending]] = this.#waiting;
    this.#waiting.delete(question);
    this.#answering = pending;
    this.#worker.postMessage([question, pending.args]);
  }

  #giveUp(): void {
    this.#hasFailed = true;
    this.#worker?.terminate();
    for (const pending of [this.#answering, ...this.#waiting.values()]) pending?.resolve(undefined);
    this.#waiting.clear();
  }
}

const services: Partial<Record<LanguageId, LanguageService>> = {};

export function languageServiceFor(language: LanguageId): LanguageService {
  return (services[language] ??= new LanguageService());
}
