// The script of a Python worker. It runs any number of programs, each from the same image of memory.
import { reportIfDue } from "../../../engine/meter.ts";
import { removeHostGlobals } from "../../../engine/realm.ts";
import type { Program } from "../../../engine/request.ts";
import { serve, type RuntimeFiles } from "../../../engine/serve.ts";
import { message } from "../../../messages/message.ts";
import { IDLE_HOOKS, instantiate, type CreateModule } from "./cpython.ts";
import { isStackOverflow, startExecution, type Compiled } from "./execution.ts";
import { createValues } from "./values.ts";

/** Memory cannot be given back, so a worker that has grown past this is replaced. */
const MOST_KEPT_BYTES = 128 * 2 ** 20;

export default async function main(port: MessagePort, files: RuntimeFiles): Promise<void> {
  const bytesOf = (name: string): Uint8Array => files[name] as Uint8Array;
  const createModule: CreateModule = (0, eval)(new TextDecoder().decode(bytesOf("pyodide.js")));
  const wasm = files["pyodide.wasm"] as WebAssembly.Module;
  const python = await instantiate(createModule, wasm, bytesOf("library.zip"), IDLE_HOOKS);
  const resetMemory = python.loadImage(bytesOf("memory"));
  const values = createValues(python);
  removeHostGlobals(["console", "performance", "WebAssembly", "Promise"]);

  function compile(source: string): Compiled {
    resetMemory();
    python.hooks = { ...IDLE_HOOKS, onWork: reportIfDue };
    try {
      return { ...(values.read(values.call("compile_sketch", source)) as Compiled), source };
    } catch (thrown) {
      if (!isStackOverflow(thrown)) throw thrown;
      return { source, sites: [], warnings: [], problem: { message: message("limit.nesting") } };
    }
  }

  const pristineFiles = python.describeFiles();
  const isClean = (): boolean =>
    python.c.HEAPU8.length <= MOST_KEPT_BYTES && python.describeFiles() === pristineFiles;
  let compiled: Compiled | undefined;

  serve<Program>(
    {
      load() {},
      guardRealm: () => isClean,
      start({ source }, api, watch) {
        if (compiled?.source !== source) compiled = compile(source);
        resetMemory();
        return startExecution(python, values, compiled, api, watch);
      },
    },
    port,
  );
}
