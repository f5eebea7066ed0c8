import { replay } from "../../checks/recording.ts";
import type { Exercise } from "../../course/course.ts";
import { prepareSketch, type Host, type Sketch } from "../../runtime/sketch.ts";
import { language } from "../common/language.ts";

/** What an exercise's check compares a student's runs with. */
export function referenceFor(exercise: Exercise, host: Host, signal?: AbortSignal): Sketch {
  const { recordings, references } = exercise;
  return recordings
    ? replay(recordings, language.peek())
    : prepareSketch(host, references[0].code, signal);
}
