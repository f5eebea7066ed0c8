import { join, resolve } from "node:path";
import { uneval } from "devalue";
import type { Plugin } from "vite";
import { bundleCheck, VOCABULARY } from "../course/check/bundle.ts";
import { examplesOf, linkedInputs } from "../course/exercise-files.ts";
import { findExercises, isFile } from "../course/files.ts";
import { PACKAGE_FOLDER } from "../course/package.ts";
import { prepareCourse } from "../course/prepare.ts";
import type { LoadedCourse } from "../course/read-course.ts";
import { createNodeHost } from "../hosts/node.ts";
import { LOCALES } from "../messages/text.ts";
import { COURSE_ID } from "./layout.ts";
import { bundleRuntimes } from "./runtime-plugin.ts";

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

/** The course as ES modules, by id. Ids name files on a host, so none has a folder's name in it. */
async function siteModules(
  folder: string,
  { course, lessons }: LoadedCourse,
): Promise<Map<string, string>> {
  const modules = new Map<string, string>();
  const loader = (key: string, id: string): string =>
    `[${JSON.stringify(key)}]: () => import("${id}")`;

  const lessonLoaders = [...lessons].flatMap(([name, lesson], i) =>
    LOCALES.map((locale) => {
      const id = `${COURSE_ID}/lesson-${i}-${locale}`;
      modules.set(id, `export default ${JSON.stringify(lesson[locale])};`);
      return loader(`${locale}/${name}`, id);
    }),
  );

  const covers = [...lessons.values()].map(
    ({ en }) => en.blocks.find((block) => block.type === "figure")?.svg ?? "",
  );
  modules.set(`${COURSE_ID}/covers`, `export default ${JSON.stringify(covers)};`);

  const checkLoaders: string[] = [];
  for (const [i, [name, exercise]] of findExercises(folder).entries()) {
    const [id, path] = [`${COURSE_ID}/check-${i}`, join(exercise, "check.ts")];
    const code = isFile(path)
      ? (await bundleCheck(path, "page")).code
      : `import { examplesCheck } from "${VOCABULARY}";
        export default examplesCheck(...${uneval([examplesOf(exercise), linkedInputs(exercise)])});`;
    modules.set(id, code);
    checkLoaders.push(loader(name, id));
  }

  const code = `export const course = ${JSON.stringify(course)};
    export const lessonLoaders = { ${lessonLoaders.join(", ")} };
    export const loadCovers = () => import("${COURSE_ID}/covers");
    export const checkLoaders = { ${checkLoaders.join(", ")} };`;
  return modules.set(COURSE_ID, code);
}
