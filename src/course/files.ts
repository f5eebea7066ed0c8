import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { LOCALES, type Locale } from "../messages/text.ts";
import { CourseError, lineAt } from "./faults.ts";
import { readText } from "./package.ts";

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** What is in a folder, if it is one, in order and without hidden files. */
export function namesIn(folder: string): string[] {
  if (!existsSync(folder) || isFile(folder)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
}

export function foldersWith(file: string, parent: string): string[] {
  return namesIn(parent).filter((name) => isFile(join(parent, name, file)));
}

/** Every exercise's folder, after its id, which is the folder's name. */
export function findExercises(courseFolder: string): [id: string, folder: string][] {
  return foldersWith("lesson.md", courseFolder)
    .map((lesson) => join(courseFolder, lesson))
    .flatMap((lesson) =>
      foldersWith("task.md", lesson).map((id): [string, string] => [id, join(lesson, id)]),
    );
}

/** Editors add endings that the system then hides, as in starter.ts.txt. */
export function missingFile(path: string, consequence = ""): CourseError {
  const wanted = basename(path).toLowerCase();
  const misnamed = namesIn(dirname(path)).find(
    (name) => name.toLowerCase().replace(/\.(txt|rtf|md|ts)$/, "") === wanted,
  );
  return new CourseError(
    path,
    misnamed
      ? `is missing. Rename ${misnamed}, whose last ending may be hidden.`
      : `is missing${consequence}.`,
  );
}

export function readCourseFile(path: string): string {
  if (!isFile(path)) throw missingFile(path);
  const text = readText(path);
  const line = lineAt(text, text.indexOf("\ufffd"));
  if (line) throw new CourseError(path, "is not UTF-8 text. Save it again as UTF-8.", line);
  return text;
}

/** lesson.zh.md for lesson.md, if there is one. */
export function translatedPath(path: string, locale: Locale): string {
  const translated = path.replace(/\.md$/, `.${locale}.md`);
  return existsSync(translated) ? translated : path;
}

const CODE_WITH_TRANSLATION = /^(.*\n)([ \t]*)\/\/zh= (.*\n?)/gm;
const COMMENT_WITH_TRANSLATION = /^((?:[ \t]*\/\/(?!zh ).*\n)+)((?:[ \t]*\/\/zh .*\n?)+)/gm;

/** A sketch in one locale: `//zh` translates the comment above it, and `//zh=` the line of code. */
export function readSketch(path: string, locale: Locale): string {
  const code = readCourseFile(path).replace(
    CODE_WITH_TRANSLATION,
    (_, english: string, indent: string, chinese: string) =>
      locale === "zh" ? indent + chinese : english,
  );
  return code.replace(COMMENT_WITH_TRANSLATION, (_, english: string, chinese: string) =>
    locale === "zh" ? chinese.replaceAll("//zh ", "// ") : english,
  );
}

/** Runs as `readSketch`'s code does, but keeps the file's line numbers, for naming a fault. */
export function runnableIn(locale: Locale, code: string): string {
  return locale === "zh" ? code.replace(CODE_WITH_TRANSLATION, "\n$2$3") : code;
}

/** English, and Chinese too if any of the sketches has code of its own for it. */
export function localesOf(...sketches: string[]): readonly Locale[] {
  const differs = sketches.some((code) => runnableIn("zh", code) !== code);
  return differs ? LOCALES : ["en"];
}
