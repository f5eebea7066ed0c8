import type { LabListing, Solution } from "../../course/course.ts";
import type { Locale } from "../../messages/text.ts";
import { loadExercises } from "../common/loading.tsx";
import { LAB_LESSONS } from "../common/routes.tsx";

/** An exercise that the lab can play, by its solution or by the student's own code. */
export interface LabExercise extends LabListing {
  id: string;
  /** Absent in a course published without solutions. */
  solution?: Solution;
}

export async function loadLabExercises(locale: Locale): Promise<LabExercise[]> {
  return (await loadExercises(LAB_LESSONS, locale)).flatMap(({ id, lab, solutions }) =>
    lab ? [{ ...lab, id, solution: solutions.at(0) }] : [],
  );
}
