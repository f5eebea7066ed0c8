import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../messages/text.ts";
import { readText } from "../node/files.ts";

/** A mistake in a course folder. */
export class CourseError extends Error {
  constructor(file: string, cause: string) {
    super(`${file}: ${cause}`);
  }
}

export function foldersWith(file: string, parent: string): string[] {
  return readdirSync(parent)
    .filter((name) => existsSync(join(parent, name, file)))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

/** Every exercise's folder by its id, which is the folder's name. */
export function findExercises(courseFolder: string): Map<string, string> {
  const exercises = new Map<string, string>();
  for (const lesson of foldersWith("lesson.md", courseFolder)) {
    for (const id of foldersWith("task.md", join(courseFolder, lesson))) {
      const folder = join(courseFolder, lesson, id);
      if (exercises.has(id))
        throw new CourseError(folder, `has the same id as ${exercises.get(id)}`);
      exercises.set(id, folder);
    }
  }
  return exercises;
}

/** lesson.zh.md for lesson.md, if there is one. */
export function translatedPath(path: string, language: Language): string {
  const translated = path.replace(/\.md$/, `.${language}.md`);
  return existsSync(translated) ? translated : path;
}

const CODE_WITH_TRANSLATION = /^(.*\n)([ \t]*)\/\/zh= (.*\n)/gm;
const COMMENT_WITH_TRANSLATION = /^((?:[ \t]*\/\/(?!zh ).*\n)+)((?:[ \t]*\/\/zh .*\n)+)/gm;

/** A sketch in one language: `//zh` translates the comment above it, and `//zh=` the line of code. */
export function readSketch(path: string, language: Language): string {
  const code = readText(path).replace(
    CODE_WITH_TRANSLATION,
    (_, english: string, indent: string, chinese: string) =>
      language === "zh" ? indent + chinese : english,
  );
  return code.replace(COMMENT_WITH_TRANSLATION, (_, english: string, chinese: string) =>
    language === "zh" ? chinese.replaceAll("//zh ", "// ") : english,
  );
}
