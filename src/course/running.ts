import type { Failure } from "../checks/verdict.ts";
import { languageOfFile } from "../languages/list.ts";
import { prepareSketch, type Host, type Sketch } from "../languages/sketch.ts";
import { translate } from "../messages/message.ts";
import type { Locale } from "../messages/text.ts";
import { findInterruption } from "../trace/limits.ts";
import type { Trace } from "../trace/trace.ts";
import { CourseError } from "./faults.ts";
import { readCourseFile, runnableIn } from "./files.ts";

/** The course's own sketches have one author, so one interpreter may serve them all. */
const AUTHOR = {};

/** `code` and `language` are for a sketch that has no file of its own. */
export function sketchAt(
  path: string,
  host: Host,
  locale: Locale,
  code = readCourseFile(path),
  language = languageOfFile(path),
): Sketch {
  return prepareSketch(host, language, runnableIn(locale, code), { owner: AUTHOR });
}

/** The solution, for a check to run. Unlike a student's sketch, it throws if it does not finish. */
export function solutionAt(path: string, host: Host, locale: Locale): Sketch {
  const sketch = sketchAt(path, host, locale);
  return async (inputs, probes) => {
    const trace = await sketch(inputs, probes);
    if (trace.status === "needs-input")
      throw new CourseError(
        path,
        "waits for input. Give ?input=… in the lesson's link, or `answers` in check.ts.",
      );
    // The judge tries an interrupted run again, or gives no verdict.
    if (!findInterruption(trace)) checkEnded(path, trace);
    return trace;
  };
}

export function checkEnded(path: string, { problem }: Trace): void {
  if (problem) throw new CourseError(path, translate(problem.message, "en"), problem.place?.line);
}

/** For a sketch that should have passed. */
export function failureAsFault(path: string, { message, place }: Failure): CourseError {
  const words = translate(message, "en");
  return new CourseError(
    path,
    place ? words : `should pass, but the check says: ${words}`,
    place?.line,
  );
}
