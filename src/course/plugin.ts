import { join, resolve } from "node:path";
import type { Plugin } from "vite";
import { LANGUAGES, type Language } from "../messages/text.ts";
import { createNodeHost } from "../node/host.ts";
import { bundleRuntime } from "../node/runtime-plugin.ts";
import { findExercises } from "./files.ts";
import { CHECK_ALIAS } from "./load-check.ts";
import { readCourse, type LoadedCourse } from "./read-course.ts";

const ID = "virtual:course";

/** Serves a course folder as `virtual:course`, with a chunk for each lesson, language and check. */
export function coursePlugin(givenFolder: string, { withSolutions = true } = {}): Plugin {
  if (!withSolutions) throw new Error("A course cannot yet be built without its solutions.");
  const folder = resolve(givenFolder);
  let loading: Promise<LoadedCourse> | undefined;

  return {
    name: "turtle-maze-course",
    config: () => ({ resolve: { alias: CHECK_ALIAS } }),
    resolveId: (id) => (id.startsWith(ID) ? `\0${id}` : undefined),

    async load(id) {
      if (!id.startsWith(`\0${ID}`)) return undefined;
      loading ??= bundleRuntime().then((runtime) => readCourse(folder, createNodeHost(runtime)));
      const loaded = await loading;
      const [, language, lesson] = id.split("/");
      if (!lesson) return indexModule(loaded, folder);
      return `export default ${JSON.stringify(loaded.lessons.get(lesson)?.[language as Language])};`;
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

function indexModule({ course, lessons }: LoadedCourse, folder: string): string {
  const loader = (key: string, path: string): string =>
    `${JSON.stringify(key)}: () => import(${JSON.stringify(path)})`;
  const lessonLoaders = [...lessons.keys()].flatMap((name) =>
    LANGUAGES.map((language) => loader(`${language}/${name}`, `${ID}/${language}/${name}`)),
  );
  const checkLoaders = [...findExercises(folder)].map(([id, path]) =>
    loader(id, join(path, "check.ts")),
  );
  return `export const course = ${JSON.stringify(course)};
    export const lessonLoaders = { ${lessonLoaders.join(", ")} };
    export const checkLoaders = { ${checkLoaders.join(", ")} };`;
}
