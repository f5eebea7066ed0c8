import type { UserConfig } from "vite";
import { COURSE_ID } from "./site-modules.ts";
import { p5Plugin } from "./p5-plugin.ts";
import { runtimePlugin } from "./runtime-plugin.ts";
import { typeLibrariesPlugin } from "./type-libraries-plugin.ts";
import { APP_FOLDER, ASSETS, COURSE_GLOBAL, LICENCES, WHOLE_APP_FOLDER } from "./layout.ts";
import { noticesPlugin } from "./notices-plugin.ts";

/** How vite builds the app for a host, in chunks that load as they are needed. */
export const APP_CONFIG = {
  base: "./",
  plugins: [runtimePlugin(), p5Plugin(), typeLibrariesPlugin(), noticesPlugin()],
  worker: {
    plugins: () => [typeLibrariesPlugin()],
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
    rolldownOptions: { external: [COURSE_ID], checks: { pluginTimings: false } },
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
