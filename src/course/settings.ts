// A course's course.json.
import { basename, join, resolve } from "node:path";
import * as v from "valibot";
import { LANGUAGE_IDS, languageOfFile, LANGUAGES, type LanguageId } from "../languages/list.ts";
import type { Course } from "./course.ts";
import { CourseError, lineAt } from "./faults.ts";
import { isFile, readCourseFile } from "./files.ts";

const HAS_ID = v.union([
  // A colon ends the id in a storage key.
  v.looseObject({ id: v.pipe(v.string(), v.regex(/^[^:]+$/)) }),
  // Any other key might be a misspelt id, and saved work would be kept under the wrong one.
  v.strictObject({ id: v.optional(v.never()), languages: v.unknown() }),
]);
const LANGUAGE_LIST = v.pipe(v.array(v.picklist(LANGUAGE_IDS)), v.nonEmpty());

export function readSettings(folder: string): Pick<Course, "id" | "languages"> {
  const [path, name] = [join(folder, "course.json"), basename(resolve(folder))];
  if (!isFile(path)) return { id: name, languages: LANGUAGE_IDS };
  const text = readCourseFile(path);
  const advice = 'Write it as { "id": "my-course" }, with no colon in the id.';
  let settings: unknown;
  try {
    settings = JSON.parse(text);
  } catch (error) {
    const offset = Number(/position (\d+)/.exec(`${error}`)?.[1] ?? -1);
    throw new CourseError(path, `is not JSON. ${advice}`, lineAt(text, offset));
  }
  if (!v.is(HAS_ID, settings)) throw new CourseError(path, `has no usable id. ${advice}`);

  const { id = name, languages = LANGUAGE_IDS } = settings;
  if (!v.is(LANGUAGE_LIST, languages))
    throw new CourseError(
      path,
      `"languages" must be a list of one or more of ${JSON.stringify(LANGUAGE_IDS)}, but it is ${JSON.stringify(languages)}.`,
      lineAt(text, text.indexOf('"languages"')),
    );
  return { id, languages: [...new Set(languages)] };
}

/** The languages that a course offers. Throws a `CourseError` if its course.json is faulty. */
export function readLanguages(folder: string): LanguageId[] {
  return readSettings(folder).languages;
}

/** A fault for each sketch that is in none of the course's languages. */
export function findLeftOut(sketches: string[], languages: LanguageId[]): CourseError[] {
  return sketches.flatMap((path) => {
    const id = languageOfFile(path);
    if (languages.includes(id)) return [];
    return new CourseError(
      path,
      `is ${LANGUAGES[id].name}, which course.json leaves out. Remove the file, or add "${id}" to "languages".`,
    );
  });
}
