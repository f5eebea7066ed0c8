import type { Questions } from "../../languages/typescript/service/questions.ts";
import { LIMITS } from "../../trace/limits.ts";
import HelpWorker from "../../languages/typescript/service/worker.ts?worker";

interface Request {
  args: unknown[];
  resolve: (answer: undefined) => void;
}

/** Only the latest of each question waits, so that a slow computer never falls behind the typing. */
const waiting = new Map<keyof Questions, Request>();
let answering: Request | undefined;
let worker: Worker | undefined;
let hasFailed = false;

/** Loads TypeScript's language service, once for the page. Questions wait until then. */
export function startService(): void {
  if (worker || hasFailed) return;
  try {
    worker = new HelpWorker({ name: "help" });
  } catch {
    return giveUp();
  }
  worker.addEventListener("error", (event) => {
    event.preventDefault();
    giveUp();
  });
  worker.addEventListener("message", ({ data }) => {
    answering?.resolve(data);
    answering = undefined;
    sendNext();
  });
  sendNext();
}

/** There is no answer if the same question is asked again first, or if the service is out of order. */
export function ask<Question extends keyof Questions>(
  question: Question,
  ...args: Parameters<Questions[Question]>
): Promise<ReturnType<Questions[Question]> | undefined> {
  const [source] = args;
  if (hasFailed || source.length > LIMITS.sourceLength) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    waiting.get(question)?.resolve(undefined);
    waiting.set(question, { args, resolve });
    sendNext();
  });
}

function sendNext(): void {
  if (!worker || answering || waiting.size === 0) return;
  const [[question, request]] = waiting;
  waiting.delete(question);
  answering = request;
  worker.postMessage([question, request.args]);
}

function giveUp(): void {
  hasFailed = true;
  worker?.terminate();
  for (const request of [answering, ...waiting.values()]) request?.resolve(undefined);
  waiting.clear();
}
