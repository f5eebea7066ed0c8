import { course, lessonLoaders } from "virtual:course";
import type { LabEntry } from "../../course/course.ts";
import type { Locale } from "../../messages/text.ts";

/** An exercise that the lab can play, by its reference or by the student's own code. */
export interface Entrant extends LabEntry {
  id: string;
  /** Absent in a course published without solutions. */
  reference?: string;
}

export async function loadEntrants(locale: Locale): Promise<Entrant[]> {
  const entries = course.lessons.filter(({ exercises }) =>
    exercises.some(({ isInLab }) => isInLab),
  );
  const lessons = await Promise.all(
    entries.map(({ folder }) => lessonLoaders[`${locale}/${folder}`]()),
  );
  return lessons
    .flatMap((lesson) => lesson.default.blocks)
    .flatMap((block) =>
      block.type === "exercise" && block.lab
        ? [{ ...block.lab, id: block.id, reference: block.references.at(0)?.code }]
        : [],
    );
}
