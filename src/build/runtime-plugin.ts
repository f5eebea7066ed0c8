import { join } from "node:path";
import type { Plugin } from "vite";
import { bundleAsScript } from "./bundle.ts";
import { PACKAGE_FOLDER } from "../course/package.ts";

const ID = "virtual:runtime";

/** A sketch can catch errors from only three catalogues, and every worker would parse the rest. */
const withoutUnusedMessages: Plugin = {
  name: "turtle-maze-runtime-messages",
  enforce: "pre",
  transform: (code, id) =>
    /\/messages\/catalogue\/(?!(turtle|maze|run)\.ts$)/.test(id)
      ? `export const ${/export const (\w+)/.exec(code)![1]} = {};`
      : undefined,
};

let bundling: Promise<string> | undefined;

export function bundleRuntime(): Promise<string> {
  const entry = join(PACKAGE_FOLDER, "src/languages/typescript/runtime/main.ts");
  return (bundling ??= bundleAsScript(entry, [withoutUnusedMessages]));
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
