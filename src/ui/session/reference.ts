import type { Exercise } from "../../course/course.ts";
import { prepareSketch, type Host, type Sketch } from "../../runtime/sketch.ts";

/** What an exercise's check compares a student's runs with. */
export function referenceFor(exercise: Exercise, host: Host, signal?: AbortSignal): Sketch {
  return prepareSketch(host, exercise.references[0].code, signal);
}
