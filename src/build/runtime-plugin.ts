import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { PACKAGE_FOLDER } from "../course/package.ts";
import { LANGUAGE_IDS } from "../languages/list.ts";

/** A sketch can catch errors from only three catalogues, and every worker would parse the rest. */
const withoutUnusedMessages: Plugin = {
  name: "turtle-maze-runtime-messages",
  enforce: "pre",
  transform: (code, id) =>
    /\/messages\/catalogue\/(?!(turtle|maze|run)\.ts$)/.test(id)
      ? `export const ${/export const (\w+)/.exec(code)![1]} = {};`
      : undefined,
};

let bundling: Promise<Record<string, string>> | undefined;

export function bundleRuntimes(): Promise<Record<string, string>> {
  const bundle = async (id: string): Promise<string[]> => [
    id,
    await bundleAsScript(join(PACKAGE_FOLDER, "src/languages", id, "runtime/main.ts")),
  ];
  return (bundling ??= Promise.all(LANGUAGE_IDS.slice(0, 1).map(bundle)).then(Object.fromEntries));
}

/** Serves each language's worker script as a string, which a host evaluates afresh for each worker. */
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
