import type { Plugin, Rolldown } from "vite";

/** Bundles a module into one classic script, whose value is its default export, or its named ones. */
export async function bundleAsScript(entry: string, plugins: Plugin[]): Promise<string> {
  // Loaded here, so that commands that bundle nothing start quickly.
  const { build } = await import("vite");
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    publicDir: false,
    plugins,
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
