import { availableParallelism } from "node:os";
import { MessageChannel, Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { Host } from "../languages/sketch.ts";
import { createHost, KeptWorkers } from "./host.ts";
import { WorkerLink } from "./worker-link.ts";

/** For each port that it is sent, a thread makes a fresh realm, and runs a language's script there. */
const THREAD_SCRIPT = `
  const { constants, createContext, Script } = require("node:vm");
  const { moveMessagePortToContext, parentPort, workerData } = require("node:worker_threads");
  const scripts = {};
  parentPort.on("message", ({ language, port }) => {
    const realm = createContext(constants.DONT_CONTEXTIFY);
    const main = (scripts[language] ??= new Script(workerData[language])).runInContext(realm);
    main(moveMessagePortToContext(port, realm));
  });`;

/**
 * Runs each sketch in a realm of its own. That keeps sketches apart, but it is not a sandbox.
 * `runtimes` has each language's worker script.
 */
export function createNodeHost(runtimes: Record<string, string>): Host {
  const idleThreads: Worker[] = [];

  function start(language: string): WorkerLink {
    const thread =
      idleThreads.pop() ?? new Worker(THREAD_SCRIPT, { eval: true, workerData: runtimes });
    const { port1, port2 } = new MessageChannel();
    const worker = new WorkerLink(port1 as unknown as MessagePort, () => {
      if (worker.isBusy || worker.isLost) void thread.terminate();
      else idleThreads.push(thread);
    });
    thread.removeAllListeners("error").on("error", () => worker.lose());
    thread.postMessage({ language, port: port2 }, [port2]);
    thread.unref();
    return worker;
  }

  const host = createHost(start, new KeptWorkers());
  const limit = pLimit(availableParallelism());
  return (...args) => limit(host, ...args);
}
