import type { LabEntry } from "../../course/course.ts";
import type { Locale } from "../../messages/text.ts";
import { loadExercises } from "../common/loading.tsx";
import { LAB_LESSONS } from "../common/routes.tsx";

/** An exercise that the lab can play, by its reference or by the student's own code. */
export interface Entrant extends LabEntry {
  id: string;
  /** Absent in a course published without solutions. */
  reference?: string;
}

export async function loadEntrants(locale: Locale): Promise<Entrant[]> {
  return (await loadExercises(LAB_LESSONS, locale)).flatMap(({ id, lab, references }) =>
    lab ? [{ ...lab, id, reference: references.at(0)?.code }] : [],
  );
}
