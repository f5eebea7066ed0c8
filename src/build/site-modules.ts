import { join } from "node:path";
import { LOCALES } from "../messages/text.ts";
import { bundleCheck, VOCABULARY } from "../course/check/bundle.ts";
import { linkedInputs } from "../course/exercise-files.ts";
import { findExercises, isFile } from "../course/files.ts";
import type { LoadedCourse } from "../course/read-course.ts";

/** What the app imports its course as. */
export const COURSE_ID = "virtual:course";

/** The course as ES modules, by id. Ids name files on a host, so none has a folder's name in it. */
export async function siteModules(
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
      : `import { samePictureCheck } from "${VOCABULARY}";
        export default samePictureCheck([${JSON.stringify(linkedInputs(exercise))}]);`;
    modules.set(id, code);
    checkLoaders.push(loader(name, id));
  }

  const code = `export const course = ${JSON.stringify(course)};
    export const lessonLoaders = { ${lessonLoaders.join(", ")} };
    export const loadCovers = () => import("${COURSE_ID}/covers");
    export const checkLoaders = { ${checkLoaders.join(", ")} };`;
  return modules.set(COURSE_ID, code);
}
