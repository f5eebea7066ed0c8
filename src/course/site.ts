import type { UserConfig } from "vite";
import { PACKAGE_FOLDER } from "../node/files.ts";
import { offlineP5Plugin } from "../node/offline-p5-plugin.ts";
import { runtimePlugin } from "../node/runtime-plugin.ts";
import { typeLibrariesPlugin } from "../node/type-libraries-plugin.ts";
import { coursePlugin } from "./plugin.ts";

/** How vite builds the notebook round a course. */
export function siteConfig(courseFolder: string, outDir: string): UserConfig {
  return {
    root: PACKAGE_FOLDER,
    base: "./",
    plugins: [
      runtimePlugin(),
      coursePlugin(courseFolder),
      offlineP5Plugin(),
      typeLibrariesPlugin(),
    ],
    worker: { plugins: () => [typeLibrariesPlugin()] },
    optimizeDeps: { include: ["typescript"], rolldownOptions: { plugins: [offlineP5Plugin()] } },
    build: {
      outDir,
      emptyOutDir: true,
      target: "es2022",
      license: { fileName: "licenses.txt" },
      // The workspace is one chunk, most of it p5 and CodeMirror.
      chunkSizeWarningLimit: 2000,
    },
  };
}
