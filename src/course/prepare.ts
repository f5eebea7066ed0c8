import { LOCALES } from "../messages/text.ts";
import type { Host } from "../languages/sketch.ts";
import { filesOf } from "./exercise-files.ts";
import { Faults } from "./faults.ts";
import { findExercises, localesOf, readCourseFile } from "./files.ts";
import { loadCheck } from "./check/load.ts";
import type { Use } from "./page.ts";
import { exercisesOf, readCourse, type LoadedCourse } from "./read-course.ts";
import { recordSolution } from "./record.ts";
import { findRepeatedAnswers } from "./repeats.ts";
import { referenceAt, sketchAt } from "./running.ts";

export interface PreparedCourse extends LoadedCourse {
  warnings: string[];
}

/** Reads a course for publishing, and tries each check on its solution. Throws every fault it finds. */
export async function prepareCourse(
  folder: string,
  host: Host,
  withSolutions: boolean,
): Promise<PreparedCourse> {
  const [faults, uses] = [new Faults(), [] as Use[]];
  const loaded = await readCourse(folder, host, {
    withSolutions,
    faults,
    onUse: (use) => uses.push(use),
  });

  for (const [id, path] of findExercises(folder)) {
    await faults.attempt(async () => {
      const check = await loadCheck(path);
      const { solution } = filesOf(path);
      if (withSolutions)
        return check.judge(sketchAt(solution, host, "en"), referenceAt(solution, host, "en"));

      const job = { folder: path, check, host };
      const en = await recordSolution({ ...job, locale: "en" });
      const zh = localesOf(readCourseFile(solution)).includes("zh")
        ? await recordSolution({ ...job, locale: "zh" })
        : en;
      for (const locale of LOCALES) {
        const exercises = [...loaded.lessons.values()].flatMap((lesson) =>
          exercisesOf(lesson[locale]),
        );
        for (const exercise of exercises)
          if (exercise.id === id) exercise.recordings = { en, zh }[locale];
      }
    });
  }
  faults.check();
  return { ...loaded, warnings: withSolutions ? [] : findRepeatedAnswers(uses) };
}
