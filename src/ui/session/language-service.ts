import { answer } from "../../languages/answer.ts";
import type { Editing, Questions } from "../../languages/language.ts";
import type { LanguageId } from "../../languages/list.ts";
import { LIMITS } from "../../trace/limits.ts";

interface PendingQuestion {
  args: unknown[];
  resolve: (answer: undefined) => void;
}

/** Puts the editor's questions about one language to its service, in the page or in a worker. */
class LanguageService {
  /** Only the latest of each question waits, so that a slow computer never falls behind the typing. */
  readonly #waiting = new Map<keyof Questions, PendingQuestion>();
  #answering: PendingQuestion | undefined;
  #send: ((question: keyof Questions, args: unknown[]) => void) | undefined;
  #worker: Worker | undefined;
  #hasFailed = false;
  #service: Editing["service"] | undefined;
  #isNeeded = false;

  /** Questions wait until this is called. */
  provide(service: Editing["service"]): void {
    this.#service = service;
    this.#startIfDue();
  }

  /** A service in a worker doubles the page's memory, so it does not start until this is called. */
  need(): void {
    this.#isNeeded = true;
    this.#startIfDue();
  }

  /** There is no answer if the same question is asked again first, or if the service is out of order. */
  ask<Question extends keyof Questions>(
    question: Question,
    ...args: Parameters<Questions[Question]>
  ): Promise<ReturnType<Questions[Question]> | undefined> {
    const [source] = args;
    if (this.#hasFailed || source.length > LIMITS.sourceLength) return Promise.resolve(undefined);
    // Type warnings are asked for automatically, so they alone do not start the service.
    if (question !== "findTypeWarnings") this.need();
    return new Promise((resolve) => {
      this.#waiting.get(question)?.resolve(undefined);
      this.#waiting.set(question, { args, resolve });
      this.#sendNext();
    });
  }

  #startIfDue(): void {
    const service = this.#service;
    if (!service || this.#send || this.#hasFailed) return;
    if (typeof service !== "function") this.#startInPage(service);
    else if (this.#isNeeded) this.#startWorker(service);
    this.#sendNext();
  }

  /** Answers in a task of its own, so that it does not hold up the key that was typed. */
  #startInPage(service: Questions): void {
    this.#send = (question, args) =>
      setTimeout(() => this.#receive(answer(service, question, args)));
  }

  #startWorker(start: () => Worker): void {
    try {
      this.#worker = start();
    } catch {
      return this.#giveUp();
    }
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.#giveUp();
    });
    this.#worker.addEventListener("message", ({ data }) => this.#receive(data));
    this.#send = (question, args) => this.#worker!.postMessage([question, args]);
  }

  #receive(reply: unknown): void {
    this.#answering?.resolve(reply as undefined);
    this.#answering = undefined;
    this.#sendNext();
  }

  #sendNext(): void {
    if (!this.#send || this.#answering || this.#waiting.size === 0) return;
    const [[question, pending]] = this.#waiting;
    this.#waiting.delete(question);
    this.#answering = pending;
    this.#send(question, pending.args);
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
