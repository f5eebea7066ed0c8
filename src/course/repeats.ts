import { join } from "node:path";
import { LOCALES } from "../messages/text.ts";
import { filesOf } from "./exercise-files.ts";
import { readCourseFile, translatedPath } from "./files.ts";
import type { Use } from "./page.ts";

/** A file gives an answer away if it has this share of the lines that the solution adds. */
const TELLING_SHARE = 0.8;

/** A sentence for each published file that repeats the answer to an exercise. */
export function findRepeatedAnswers(uses: Use[]): string[] {
  const exercises = [
    ...new Set(uses.filter(({ role }) => role === "exercise").map(({ path }) => path)),
  ];
  const pages = exercises.flatMap((folder) => [
    join(folder, "task.md"),
    join(folder, "../lesson.md"),
  ]);
  const published = new Set([
    ...uses.filter(({ role }) => role === "example" || role === "listing").map(({ path }) => path),
    ...exercises.map((folder) => join(folder, "starter.ts")),
    ...pages.flatMap((page) => LOCALES.map((locale) => translatedPath(page, locale))),
  ]);
  const texts = [...published].map((path) => ({ path, lines: linesOf(path) }));

  return exercises.flatMap((folder) => {
    const { starter, solution } = filesOf(folder);
    const given = linesOf(starter);
    const added = [...linesOf(solution)].filter((line) => !given.has(line));
    return texts.flatMap(({ path, lines }) => {
      const count = added.filter((line) => lines.has(line)).length;
      if (count === 0 || count < added.length * TELLING_SHARE) return [];
      return `${path}: is published, and has ${count} of the ${added.length} lines that ${solution} adds to its starter.`;
    });
  });
}

/** Without comments, spaces, or lines that are only punctuation. */
function linesOf(path: string): Set<string> {
  const lines = readCourseFile(path).split("\n");
  return new Set(
    lines.map((line) => line.replace(/\/\/.*|\s/g, "")).filter((line) => /\w/.test(line)),
  );
}
