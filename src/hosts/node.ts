import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { MessageChannel, Worker } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import pLimit from "p-limit";
import type { RuntimeFiles } from "../engine/serve.ts";
import { hasInterpreter } from "../languages/list.ts";
import type { Host } from "../languages/sketch.ts";
import { createHost, KeptWorkers } from "./host.ts";
import { createInterpreterHost } from "./interpreter-host.ts";
import { WorkerLink } from "./worker-link.ts";

/**
 * Where the build puts each interpreter: a folder of gzipped files, of which main.js is the worker's
 * script. This file and the built command are both two folders down.
 */
export const INTERPRETERS_FOLDER = fileURLToPath(
  new URL("../../dist/interpreters", import.meta.url),
);

/** For each port that it is sent, a thread makes a fresh realm, and runs a language's script there. */
const THREAD_SCRIPT = `
  const { constants, createContext, Script } = require("node:vm");
  const { moveMessagePortToContext, parentPort } = require("node:worker_threads");
  const scripts = {};
  parentPort.on("message", ({ language, script, files, port }) => {
    const realm = createContext(constants.DONT_CONTEXTIFY);
    // An interpreter needs these of a worker's globals.
    if (files) Object.assign(realm, { performance, TextDecoder, TextEncoder, URL });
    const main = (scripts[language] ??= new Script(script)).runInContext(realm);
    main(moveMessagePortToContext(port, realm), files);
  });`;

/**
 * Runs each sketch in a realm of its own. That keeps sketches apart, but it is not a sandbox.
 * `runtimes` has the worker script of each language without an interpreter.
 */
export function createNodeHost(runtimes: Record<string, string>): Host {
  const idleThreads: Worker[] = [];

  function start(language: string): WorkerLink {
    const runtime = hasInterpreter(language)
      ? readInterpreter(language)
      : { script: runtimes[language] };
    const thread = idleThreads.pop() ?? new Worker(THREAD_SCRIPT, { eval: true });
    const { port1, port2 } = new MessageChannel();
    const worker = new WorkerLink(port1 as unknown as MessagePort, () => {
      // Ending its thread is what frees an interpreter's memory at once.
      if (worker.isBusy || worker.isLost || "files" in runtime) void thread.terminate();
      else idleThreads.push(thread);
    });
    thread.removeAllListeners("error").on("error", () => worker.lose());
    thread.postMessage({ language, ...runtime, port: port2 }, [port2]);
    thread.unref();
    return worker;
  }

  const [host, interpreterHost] = [
    createHost(start, new KeptWorkers()),
    createInterpreterHost(start),
  ];
  const limit = pLimit(availableParallelism());
  return (request, options) =>
    limit(hasInterpreter(request.program.language) ? interpreterHost : host, request, options);
}

const interpreters: Record<string, { script: string; files: RuntimeFiles }> = {};

function readInterpreter(language: string): (typeof interpreters)[string] {
  if (language in interpreters) return interpreters[language];
  const files: RuntimeFiles = {};
  for (const [name, packed] of readPackedInterpreter(language)) {
    const bytes = gunzipSync(packed);
    files[name] = name.endsWith(".wasm") ? new WebAssembly.Module(bytes) : bytes;
  }
  return (interpreters[language] = { script: String(files["main.js"]), files });
}

/** An interpreter's files by name, still gzipped. */
export function readPackedInterpreter(language: string): [name: string, packed: Buffer][] {
  const folder = join(INTERPRETERS_FOLDER, language);
  if (!existsSync(folder)) throw new Error(`${folder} is missing. Run npm run build first.`);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".gz"))
    .map((file) => [file.slice(0, -".gz".length), readFileSync(join(folder, file))]);
}
