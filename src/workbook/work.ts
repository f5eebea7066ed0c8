import * as v from "valibot";
import { answers, finite, params, time } from "./schemas.ts";

/** Loose, so that a tab with an older page keeps the fields that a newer one adds. */
export const workSchema = v.looseObject({
  version: v.literal(1),
  /** Absent while the student has not changed the starter. */
  code: v.optional(v.string()),
  /** When the code was written, and by which visit to the page. */
  savedAt: v.optional(time),
  writer: v.optional(v.string()),
  /** Code that was replaced other than by typing, newest first. */
  earlier: v.optional(v.array(v.object({ code: v.string(), savedAt: time }))),
  seed: v.optional(finite),
  params: v.optional(params),
  answers: v.optional(answers),
  /** A bundled maze's name, or `own:` and the id of one of the student's own. */
  maze: v.optional(v.string()),
  hintsShown: v.optional(finite),
  /** The code that last passed the check. */
  passedCode: v.optional(v.string()),
});

/** What is kept of a student's work on one sketch. */
export type Work = v.InferOutput<typeof workSchema>;

export const NO_WORK: Work = { version: 1 };

export function parseWork(stored: string): Work | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), workSchema), stored);
  return parsed.success ? parsed.output : undefined;
}
