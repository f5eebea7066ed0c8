import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { PACKAGE_FOLDER } from "../course/package.ts";
import { createNodeHost } from "../hosts/node.ts";
import { bundleRuntimes } from "./runtime-plugin.ts";
import { VOCABULARY } from "../course/check/bundle.ts";
import { prepareCourse } from "../course/prepare.ts";
import { COURSE_ID, siteModules } from "./site-modules.ts";

/** Serves a course folder as `virtual:course`, with a chunk for each lesson, locale and check. */
export function coursePlugin(givenFolder: string, { withSolutions = true } = {}): Plugin {
  const folder = resolve(givenFolder);
  let loading: Promise<Map<string, string>> | undefined;

  async function loadModules(): Promise<Map<string, string>> {
    const host = createNodeHost(await bundleRuntimes());
    const prepared = await prepareCourse(folder, host, withSolutions);
    for (const warning of prepared.warnings) console.warn(`warning: ${warning}`);
    return siteModules(folder, prepared);
  }

  return {
    name: "turtle-maze-course",
    enforce: "pre",
    resolveId(id) {
      if (id === VOCABULARY) return join(PACKAGE_FOLDER, "src/checks/vocabulary.ts");
      return id.startsWith(COURSE_ID) ? `\0${id}` : undefined;
    },
    async load(id) {
      if (!id.startsWith(`\0${COURSE_ID}`)) return undefined;
      return (await (loading ??= loadModules())).get(id.slice(1));
    },

    configureServer({ watcher, moduleGraph, ws }) {
      watcher.add(folder).on("all", (_event, path) => {
        if (!path.startsWith(folder)) return;
        loading = undefined;
        moduleGraph.invalidateAll();
        ws.send({ type: "full-reload" });
      });
    },
  };
}
