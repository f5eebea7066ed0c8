import { availableParallelism } from "node:os";
import { MessageChannel, Worker } from "node:worker_threads";
import pLimit from "p-limit";
import type { Host } from "../languages/sketch.ts";
import { createHost, KeptWorkers } from "./host.ts";
import { serve } from "./browser/inside.ts";
import { WorkerLink } from "./worker-link.ts";

/** For each port that it is sent, a thread makes a fresh realm, and runs the runtime there. */
const THREAD_SCRIPT = `
  const { constants, createContext, Script } = require("node:vm");
  const { moveMessagePortToContext, parentPort, workerData } = require("node:worker_threads");
  const script = new Script(workerData);
  parentPort.on("message", (port) => {
    const realm = createContext(constants.DONT_CONTEXTIFY);
    script.runInContext(realm)(moveMessagePortToContext(port, realm));
  });`;

/** Runs each sketch in a realm of its own. That keeps sketches apart, but it is not a sandbox. */
export function createNodeHost(runtimeScript: string): Host {
  const workerData = `"use strict"; (port) => (${serve})(${runtimeScript}, port)`;
  const idleThreads: Worker[] = [];

  function start(): WorkerLink {
    const thread = idleThreads.pop() ?? new Worker(THREAD_SCRIPT, { eval: true, workerData });
    const { port1, port2 } = new MessageChannel();
    const worker = new WorkerLink(port1 as unknown as MessagePort, () => {
      if (worker.isBusy || worker.isLost) void thread.terminate();
      else idleThreads.push(thread);
    });
    thread.removeAllListeners("error").on("error", () => worker.lose());
    thread.postMessage(port2, [port2]);
    thread.unref();
    return worker;
  }

  const host = createHost(start, new KeptWorkers());
  const limit = pLimit(availableParallelism());
  return (...args) => limit(host, ...args);
}
