import { basename, dirname, join } from "node:path";
import type { ExampleList } from "../checks/examples/check.ts";
import { readExamples } from "../checks/examples/read.ts";
import type { Inputs } from "../engine/request.ts";
import { StudentError } from "../messages/message.ts";
import { LOCALES } from "../messages/text.ts";
import { CourseError } from "./faults.ts";
import { isFile, isSketch, namesIn, pathsFor, translatedPath, versionsOf } from "./files.ts";
import { lex } from "../prose/markdown.ts";
import { findEmbed, type Embed } from "./markdown.ts";
import { readText } from "./package.ts";
import { inputsOf, readPage, type Page } from "./page.ts";

/** The paths of an exercise's sketches, in every language. */
export interface ExerciseFiles {
  starters: string[];
  /** The files named solution. */
  solutions: string[];
  /** The first of them, which a check compares with. If there is none, this file is missing. */
  solution: string;
  /** The further solutions, and the files in right/. */
  right: string[];
  wrong: string[];
}

export function filesOf(folder: string): ExerciseFiles {
  const sketchesIn = (path: string): string[] =>
    namesIn(path)
      .filter(isSketch)
      .map((name) => join(path, name));
  const linked = LOCALES.flatMap((locale) =>
    embedsIn(readText(translatedPath(join(folder, "task.md"), locale))),
  )
    .filter(({ isImage, file, query }) => !isImage && !query.has("code") && isSketch(file))
    .flatMap(({ file }) => versionsOf(join(folder, file)));
  const named = sketchesIn(folder).filter((path) => basename(path).startsWith("solution"));

  const solutionPaths = pathsFor(join(folder, "solution"));
  const solutions = solutionPaths.filter(isFile);
  const right = new Set([...linked, ...named, ...sketchesIn(join(folder, "right"))]);
  return {
    starters: pathsFor(join(folder, "starter")).filter(isFile),
    solutions,
    solution: solutions.at(0) ?? solutionPaths[0],
    right: [...right].filter((path) => !solutions.includes(path) && isFile(path)),
    wrong: sketchesIn(join(folder, "wrong")),
  };
}

/** The sketches that a course without solutions leaves out. */
export function answersOf(folder: string): string[] {
  const { solutions, right, wrong } = filesOf(folder);
  return [...solutions, ...right, ...wrong];
}

export const EXAMPLES_FILE = "examples.txt";

export function examplesOf(folder: string): ExampleList {
  const path = join(folder, EXAMPLES_FILE);
  try {
    return readExamples(isFile(path) ? readText(path) : "");
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    throw new CourseError(path, error.message, Number(error.detail.values.line));
  }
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
