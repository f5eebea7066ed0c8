import { join } from "node:path";
import { LOCALES } from "../messages/text.ts";
import { readModules, VOCABULARY } from "../course/check/modules.ts";
import { linkedInputs } from "../course/exercise-files.ts";
import { findExercises, isFile } from "../course/files.ts";
import type { LoadedCourse } from "../course/read-course.ts";

/** What the app imports its course as. */
export const COURSE_ID = "virtual:course";

export interface SiteModule {
  code: string;
  /** The ids of the course's files that it imports, by specifier. */
  neighbours?: Map<string, string>;
}

/** The course as ES modules, by id. Ids name files on a host, so none has a folder's name in it. */
export async function siteModules(
  folder: string,
  { course, lessons }: LoadedCourse,
): Promise<Map<string, SiteModule>> {
  const modules = new Map<string, SiteModule>();
  const loader = (key: string, id: string): string =>
    `[${JSON.stringify(key)}]: () => import("${id}")`;

  const lessonLoaders = [...lessons].flatMap(([name, lesson], i) =>
    LOCALES.map((locale) => {
      const id = `${COURSE_ID}/lesson-${i}-${locale}`;
      modules.set(id, { code: `export default ${JSON.stringify(lesson[locale])};` });
      return loader(`${locale}/${name}`, id);
    }),
  );

  const covers = [...lessons.values()].map(
    ({ en }) => en.blocks.find((block) => block.type === "figure")?.svg ?? "",
  );
  modules.set(`${COURSE_ID}/covers`, { code: `export default ${JSON.stringify(covers)};` });

  const ids = new Map<string, string>();
  function idOf(path: string): string {
    if (!ids.has(path)) ids.set(path, `${COURSE_ID}/check-${ids.size}`);
    return ids.get(path)!;
  }
  const checkLoaders: string[] = [];
  for (const [name, exercise] of findExercises(folder)) {
    const entry = join(exercise, "check.ts");
    checkLoaders.push(loader(name, idOf(entry)));
    if (!isFile(entry)) {
      const code = `import { samePictureCheck } from "${VOCABULARY}";
        export default samePictureCheck([${JSON.stringify(linkedInputs(exercise))}]);`;
      modules.set(idOf(entry), { code });
      continue;
    }
    for (const [path, { forPage, neighbours }] of await readModules(exercise)) {
      const imported = new Map([...neighbours].map(([specifier, each]) => [specifier, idOf(each)]));
      modules.set(idOf(path), { code: forPage, neighbours: imported });
    }
  }

  const code = `export const course = ${JSON.stringify(course)};
    export const lessonLoaders = { ${lessonLoaders.join(", ")} };
    export const loadCovers = () => import("${COURSE_ID}/covers");
    export const checkLoaders = { ${checkLoaders.join(", ")} };`;
  return modules.set(COURSE_ID, { code });
}
