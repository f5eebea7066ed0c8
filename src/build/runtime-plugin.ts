import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { PACKAGE_FOLDER } from "../course/package.ts";
import { hasInterpreter, LANGUAGE_IDS } from "../languages/list.ts";

/** A sketch can catch errors from only these catalogues, and every worker would parse the rest. */
const withoutUnusedMessages: Plugin = {
  name: "turtle-maze-runtime-messages",
  enforce: "pre",
  transform: (code, id) =>
    /\/messages\/catalogue\/(?!(turtle|maze|run|python-engine)\.ts$)/.test(id)
      ? `export const ${/export const (\w+)/.exec(code)![1]} = {};`
      : undefined,
};

let bundling: Promise<Record<string, string>> | undefined;

/** The worker script of each language without an interpreter. */
export function bundleRuntimes(): Promise<Record<string, string>> {
  const ids = LANGUAGE_IDS.filter((id) => !hasInterpreter(id));
  const bundle = async (id: string): Promise<string[]> => [id, await bundleRuntime(id)];
  return (bundling ??= Promise.all(ids.map(bundle)).then(Object.fromEntries));
}

export function bundleRuntime(language: string, entry = "main.ts"): Promise<string> {
  return bundleAsScript(join(PACKAGE_FOLDER, "src/languages", language, "runtime", entry));
}

/** Serves those scripts as strings, which a host evaluates afresh for each worker. */
export function runtimePlugin(): Plugin {
  return dataPlugin("virtual:runtimes", bundleRuntimes);
}

/** Serves what `read` gives as the default export of the module `name`. */
export function dataPlugin(name: string, read: () => unknown): Plugin {
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    load: async (id) =>
      id === `\0${name}` ? `export default ${JSON.stringify(await read())};` : undefined,
  };
}

/** Bundles a module into one classic script, whose value is its default export. */
async function bundleAsScript(entry: string): Promise<string> {
  // Loaded here, so that commands that bundle nothing start quickly.
  const { build } = await import("vite");
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    publicDir: false,
    plugins: [withoutUnusedMessages],
    build: {
      write: false,
      target: "es2022",
      // Sketches see the names of the turtle's functions and classes.
      minify: false,
      rolldownOptions: {
        output: {
          comments: false,
          minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
        },
      },
      lib: { entry, name: "bundled", formats: ["iife"] },
    },
  })) as Rolldown.RolldownOutput[];
  return `(function () { "use strict"; ${output[0].code}\nreturn bundled; })()`;
}
