import { basename, dirname, join } from "node:path";
import { LOCALES, type Locale } from "../messages/text.ts";
import { findLink } from "./exercise-files.ts";
import { CourseError, type Faults } from "./faults.ts";
import {
  findExercises,
  foldersWith,
  isFile,
  missingFile,
  namesIn,
  pathsFor,
  translatedPath,
} from "./files.ts";
import { readPage } from "./page.ts";

/** Finds the faults in which files a course has, as opposed to what is in them. */
export async function inspectLayout(folder: string, faults: Faults): Promise<void> {
  for (const fault of misplacedFiles(folder)) faults.add(fault);
  for (const [, path] of findExercises(folder)) {
    for (const locale of LOCALES) await faults.attempt(() => checkLinked(path, locale));
  }
}

function* misplacedFiles(folder: string): Generator<CourseError> {
  const lessons = foldersWith("lesson.md", folder);
  if (lessons.length === 0) {
    const hint = isFile(join(folder, "lesson.md")) ? " Give the folder above this one." : "";
    yield new CourseError(folder, `has no folder with a lesson.md in it.${hint}`);
  }
  yield* foldersLacking("lesson.md", folder, (name) => /^lesson\.(zh\.)?md/.test(name));
  const isOfExercise = (name: string): boolean =>
    /^task\.(zh\.)?md/.test(name) || pathsFor("starter").includes(name);
  for (const lesson of lessons)
    yield* foldersLacking("task.md", join(folder, lesson), isOfExercise);

  const exercises = findExercises(folder);
  for (const [id, path] of exercises) {
    const [, first] = exercises.find(([other]) => other === id)!;
    if (first !== path) yield repeatedId(path, first);
    yield* missingSketches(path);
  }
}

/** A starter and a solution are needed in one language. The fault names the one that the other is in. */
function* missingSketches(folder: string): Generator<CourseError> {
  const both = ["starter", "solution"].map((stem) => pathsFor(join(folder, stem)));
  const language = Math.max(0, ...both.map((paths) => paths.findIndex(isFile)));
  for (const paths of both) if (!paths.some(isFile)) yield missingFile(paths[language]);
}

export function repeatedId(folder: string, first: string): CourseError {
  return new CourseError(folder, `has the same id as ${first}. Rename one of the two folders.`);
}

/** Each folder in `parent` that lacks `file`, but has another that `isCompanion` accepts in lower case. */
function* foldersLacking(
  file: string,
  parent: string,
  isCompanion: (name: string) => boolean,
): Generator<CourseError> {
  for (const name of namesIn(parent)) {
    const found = namesIn(join(parent, name)).find((each) => isCompanion(each.toLowerCase()));
    const path = join(parent, name, file);
    if (found && !isFile(path))
      yield missingFile(path, `, so ${found} beside it would not be shown.`);
  }
}

function checkLinked(folder: string, locale: Locale): void {
  const lesson = readPage(translatedPath(join(dirname(folder), "lesson.md"), locale));
  if (findLink(lesson, folder)) return;
  const id = basename(folder);
  const link = `[](${id.replace(/[ #%?]/g, encodeURIComponent)}/task.md)`;
  throw new CourseError(
    lesson.path,
    `does not link the exercise in ${folder}. Add ${link} as a paragraph of its own.`,
  );
}
