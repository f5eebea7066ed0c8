import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { findLanguage, LANGUAGES } from "../languages/list.ts";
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

export function isSketch(path: string): boolean {
  return findLanguage(extname(path).slice(1)) !== undefined;
}

/** A sketch's path without its ending. */
export function stemOf(path: string): string {
  return path.slice(0, -extname(path).length);
}

/** The paths that a sketch would have in each language, such as star.ts and star.py for star. */
export function pathsFor(stem: string): string[] {
  return Object.values(LANGUAGES).map(({ extension }) => `${stem}.${extension}`);
}

/** A sketch's file in each language that it is written in. */
export function versionsOf(path: string): string[] {
  return pathsFor(stemOf(path)).filter(isFile);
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
  const wanted = (isSketch(path) ? pathsFor(stemOf(path)) : [path]).map((each) =>
    basename(each).toLowerCase(),
  );
  const misnamed = namesIn(dirname(path)).find((name) => {
    const lower = name.toLowerCase();
    return wanted.includes(
      isSketch(lower) || /\.(txt|rtf|md)$/.test(lower) ? stemOf(lower) : lower,
    );
  });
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

/** What begins a comment, in any language. */
export const COMMENT_SIGN = `(?:${Object.values(LANGUAGES)
  .map(({ comment }) => comment)
  .join("|")})`;
// A formatter may put a space after the sign.
const ZH = `${COMMENT_SIGN} ?zh`;

/** What begins the translation of a line of code, after its indentation. */
export const CODE_TRANSLATION = `${ZH}= `;

const CODE_WITH_TRANSLATION = new RegExp(`^(.*\\n)([ \\t]*)${CODE_TRANSLATION}(.*\\n?)`, "gm");
const COMMENT_WITH_TRANSLATION = new RegExp(
  `^((?:[ \\t]*(?!${ZH} )${COMMENT_SIGN}.*\\n)+)((?:[ \\t]*${ZH} .*\\n?)+)`,
  "gm",
);

/**
 * A sketch in one locale: `//zh` or `#zh` translates the comment above it, and `//zh=` or `#zh=`
 * the line of code.
 */
export function readSketch(path: string, locale: Locale): string {
  const code = readCourseFile(path).replace(
    CODE_WITH_TRANSLATION,
    (_, english: string, indent: string, chinese: string) =>
      locale === "zh" ? indent + chinese : english,
  );
  return code.replace(COMMENT_WITH_TRANSLATION, (_, english: string, chinese: string) =>
    locale === "zh" ? chinese.replace(/^([ \t]*\S+?) ?zh /gm, "$1 ") : english,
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
