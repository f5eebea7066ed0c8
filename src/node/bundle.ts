import type { Rolldown } from "vite";

/** Bundles a module into one classic script, whose value is its default export, or its named ones. */
export async function bundleAsScript(
  entry: string,
  alias: Record<string, string> = {},
): Promise<string> {
  // Loaded here, so that commands that bundle nothing start quickly.
  const { build } = await import("vite");
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "silent",
    publicDir: false,
    resolve: { alias },
    build: {
      write: false,
      target: "es2022",
      // Sketches see the names of the turtle's functions and classes.
      minify: false,
      lib: { entry, name: "bundled", formats: ["iife"] },
    },
  })) as Rolldown.RolldownOutput[];
  return `(function () { "use strict"; ${output[0].code}\nreturn bundled; })()`;
}
