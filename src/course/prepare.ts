import { join } from "node:path";
import { LANGUAGE_IDS, languageOfFile, LANGUAGES } from "../languages/list.ts";
import type { Host } from "../languages/sketch.ts";
import { LOCALES } from "../messages/text.ts";
import { loadCheck } from "./check/load.ts";
import { filesOf } from "./exercise-files.ts";
import { Faults } from "./faults.ts";
import { findExercises, localesOf, readCourseFile, translatedPath, versionsOf } from "./files.ts";
import type { SketchLink } from "./page.ts";
import { exercisesOf, readCourse, type LoadedCourse } from "./read-course.ts";
import { recordSolution } from "./record.ts";
import { sketchAt, solutionAt } from "./running.ts";

export interface PreparedCourse extends LoadedCourse {
  warnings: string[];
}

/** Reads a course for publishing, and tries each check on its first solution. Throws every fault it finds. */
export async function prepareCourse(
  folder: string,
  host: Host,
  withSolutions: boolean,
): Promise<PreparedCourse> {
  const [faults, links] = [new Faults(), [] as SketchLink[]];
  const loaded = await readCourse(folder, host, {
    withSolutions,
    faults,
    onLink: (link) => links.push(link),
  });

  for (const [id, path] of findExercises(folder)) {
    await faults.attempt(async () => {
      const check = await loadCheck(path);
      const { solution } = filesOf(path);
      if (withSolutions)
        return check.judge(sketchAt(solution, host, "en"), solutionAt(solution, host, "en"));

      const en = await recordSolution(path, check, host, "en");
      const zh = localesOf(readCourseFile(solution)).includes("zh")
        ? await recordSolution(path, check, host, "zh")
        : en;
      for (const lesson of loaded.lessons.values()) {
        for (const locale of LOCALES) {
          const exercise = exercisesOf(lesson[locale]).find((each) => each.id === id);
          if (exercise) exercise.recordings = { en, zh }[locale];
        }
      }
    });
  }
  faults.check();
  return { ...loaded, warnings: withSolutions ? [] : findRepeatedAnswers(links) };
}

/** A file gives an answer away if it has this share of the lines that the solution adds. */
const REVEALING_SHARE = 0.8;

/** A sentence for each published file that repeats the answer to an exercise. */
function findRepeatedAnswers(links: SketchLink[]): string[] {
  const exercises = [
    ...new Set(links.filter(({ role }) => role === "exercise").map(({ path }) => path)),
  ];
  const pages = exercises.flatMap((folder) => [
    join(folder, "task.md"),
    join(folder, "../lesson.md"),
  ]);
  const published = new Set([
    ...links.filter(({ role }) => role === "example").flatMap(({ path }) => versionsOf(path)),
    ...links.filter(({ role }) => role === "listing").map(({ path }) => path),
    ...exercises.flatMap((folder) => filesOf(folder).starters),
    ...pages.flatMap((page) => LOCALES.map((locale) => translatedPath(page, locale))),
  ]);
  const texts = [...published].map((path) => ({ path, text: readCourseFile(path) }));
  const solutions = exercises.flatMap((folder) => filesOf(folder).solutions);

  return LANGUAGE_IDS.flatMap((language) => {
    const { comment, extension } = LANGUAGES[language];
    const files = texts.map(({ path, text }) => ({ path, lines: linesOf(text, comment) }));
    return solutions
      .filter((path) => languageOfFile(path) === language)
      .flatMap((solution) => {
        const starter = join(solution, `../starter.${extension}`);
        const given = files.find(({ path }) => path === starter)?.lines;
        const added = [...linesOf(readCourseFile(solution), comment)].filter(
          (line) => !given?.has(line),
        );
        return files.flatMap(({ path, lines }) => {
          const count = added.filter((line) => lines.has(line)).length;
          if (count === 0 || count < added.length * REVEALING_SHARE) return [];
          return `${path}: is published, and has ${count} of the ${added.length} lines that ${solution} adds to its starter.`;
        });
      });
  });
}

/** Without comments, spaces, or lines that are only punctuation. */
function linesOf(text: string, commentSign: string): Set<string> {
  const lines = text.split("\n").map((line) => line.split(commentSign)[0].replace(/\s/g, ""));
  return new Set(lines.filter((line) => /\w/.test(line)));
}
