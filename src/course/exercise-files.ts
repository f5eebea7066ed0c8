import { basename, dirname, join } from "node:path";
import type { Inputs } from "../engine/request.ts";
import { LOCALES } from "../messages/text.ts";
import { isFile, namesIn, translatedPath } from "./files.ts";
import { findEmbed, lex, type Embed } from "./markdown.ts";
import { readText } from "./package.ts";
import { inputsOf, readPage, type Page } from "./page.ts";

/** The paths of an exercise's sketches. The starter and the solution may be missing. */
export interface ExerciseFiles {
  starter: string;
  solution: string;
  /** The other solutions, and the files in right/. */
  right: string[];
  wrong: string[];
}

export function filesOf(folder: string): ExerciseFiles {
  const sketchesIn = (path: string): string[] =>
    namesIn(path)
      .filter((name) => name.endsWith(".ts"))
      .map((name) => join(path, name));
  const linked = LOCALES.flatMap((locale) =>
    embedsIn(readText(translatedPath(join(folder, "task.md"), locale))),
  )
    .filter(({ isImage, file, query }) => !isImage && !query.has("code") && file.endsWith(".ts"))
    .map(({ file }) => join(folder, file));
  const named = sketchesIn(folder).filter((path) => basename(path).startsWith("solution"));

  const solution = join(folder, "solution.ts");
  const right = new Set([...linked, ...named, ...sketchesIn(join(folder, "right"))]);
  return {
    starter: join(folder, "starter.ts"),
    solution,
    right: [...right].filter((path) => path !== solution && isFile(path)),
    wrong: sketchesIn(join(folder, "wrong")),
  };
}

/** The sketches that a course without solutions leaves out. */
export function answersOf(folder: string): string[] {
  const { solution, right, wrong } = filesOf(folder);
  return [solution, ...right, ...wrong];
}

/** The inputs that lesson.md's link gives an exercise. */
export function linkedInputs(folder: string): Inputs {
  const lesson = readPage(join(dirname(folder), "lesson.md"));
  const link = findLink(lesson, folder);
  return link ? inputsOf(lesson, link) : {};
}

export function findLink({ path, text }: Page, exerciseFolder: string): Embed | undefined {
  const task = join(exerciseFolder, "task.md");
  return embedsIn(text).find(({ file }) => join(dirname(path), file) === task);
}

function embedsIn(markdown: string): Embed[] {
  return lex(markdown).flatMap((token) => findEmbed(token) ?? []);
}
