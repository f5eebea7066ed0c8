import { DEFAULT_LANGUAGE } from "../../languages/list.ts";
import { replay } from "../../checks/recording.ts";
import type { Exercise } from "../../course/course.ts";
import { prepareSketch, type Host, type Sketch } from "../../languages/sketch.ts";
import { locale } from "../common/locale.ts";

/** What an exercise's check compares a student's runs with. */
export function referenceFor(exercise: Exercise, host: Host, signal?: AbortSignal): Sketch {
  const { recordings, references } = exercise;
  return recordings
    ? replay(recordings, locale.peek())
    : prepareSketch(host, DEFAULT_LANGUAGE, references[0].code, { signal });
}
