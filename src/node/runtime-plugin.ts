import { join } from "node:path";
import type { Plugin } from "vite";
import { bundleAsScript } from "./bundle.ts";
import { PACKAGE_FOLDER } from "./files.ts";

const ID = "virtual:runtime";

let bundling: Promise<string> | undefined;

export function bundleRuntime(): Promise<string> {
  return (bundling ??= bundleAsScript(join(PACKAGE_FOLDER, "src/runtime/run.ts")));
}

/** Serves the runtime as one string, which every host evaluates afresh for each run. */
export function runtimePlugin(): Plugin {
  return {
    name: "turtle-maze-runtime",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load: async (id) =>
      id === `\0${ID}` ? `export default ${JSON.stringify(await bundleRuntime())};` : undefined,
  };
}
