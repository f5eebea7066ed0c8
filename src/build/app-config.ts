import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { UserConfig } from "vite";
import { readText } from "../course/package.ts";
import { LANGUAGE_IDS } from "../languages/list.ts";
import {
  APP_FOLDER,
  ASSETS,
  COURSE_GLOBAL,
  COURSE_ID,
  LICENCES,
  WHOLE_APP_FOLDER,
} from "./layout.ts";
import { noticesPlugin } from "./notices-plugin.ts";
import { p5Plugin } from "./p5-plugin.ts";
import { dataPlugin, runtimePlugin } from "./runtime-plugin.ts";

const typeLibraries = dataPlugin("virtual:type-libraries", readTypeLibraries);

/** How vite builds the app for a host, in chunks that load as they are needed. */
export const APP_CONFIG = {
  base: "./",
  plugins: [runtimePlugin(), p5Plugin(), typeLibraries, noticesPlugin()],
  worker: {
    plugins: () => [typeLibraries],
    // One character beyond ASCII doubles the memory of each of the browser's copies of the script.
    rolldownOptions: { output: { minify: { codegen: { asciiOnly: true } } } },
  },
  optimizeDeps: {
    include: ["typescript"],
    // The development server bundles only the libraries that it has met, which may not include p5.
    rolldownOptions: { plugins: [{ ...p5Plugin(), renderStart: undefined }] },
  },
  build: {
    outDir: APP_FOLDER,
    assetsDir: ASSETS,
    target: "es2022",
    license: { fileName: LICENCES },
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      external: [COURSE_ID],
      checks: { pluginTimings: false },
      output: { chunkFileNames: nameChunk },
    },
  },
} satisfies UserConfig;

/** How vite builds the app for a single file: one script and one style sheet, with all else inside. */
export const WHOLE_APP_CONFIG = {
  ...APP_CONFIG,
  resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
  build: {
    ...APP_CONFIG.build,
    outDir: WHOLE_APP_FOLDER,
    assetsInlineLimit: Infinity,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      ...APP_CONFIG.build.rolldownOptions,
      // Only the preloading of chunks reads it, and there are none.
      transform: { define: { "import.meta": "{}" } },
      output: {
        format: "iife",
        globals: { [COURSE_ID]: COURSE_GLOBAL },
        entryFileNames: "app.js",
        assetFileNames: "app[extname]",
      },
    },
  },
} satisfies UserConfig;

/**
 * A chunk that holds only one language's code or libraries starts with that language's id, which
 * is how the offline copy knows what it can leave out until the language is chosen.
 */
function nameChunk({ moduleIds }: { moduleIds: string[] }): string {
  const language = LANGUAGE_IDS.find((id) => {
    const pattern = new RegExp(`/(languages/|@lezer/|@codemirror/lang-)${id}/`);
    return (
      moduleIds.length > 0 && moduleIds.every((path) => pattern.test(path.replaceAll("\\", "/")))
    );
  });
  return `${ASSETS}/${language ? `${language}-` : ""}[name]-[hash].js`;
}

/** TypeScript's declarations of the language itself, without the DOM's, by file name. */
function readTypeLibraries(): Record<string, string> {
  const folder = dirname(createRequire(import.meta.url).resolve("typescript"));
  const libraries: Record<string, string> = {};
  // A set's loop also visits what is added on the way.
  const names = new Set(["es2023"]);
  for (const name of names) {
    const text = readText(join(folder, `lib.${name}.d.ts`));
    libraries[`/lib.${name}.d.ts`] = text;
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) names.add(other);
  }
  return libraries;
}
