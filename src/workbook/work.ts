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
  /** For a copy of a shared sketch, what follows `#/share/` in the link that opens it. */
  link: v.optional(v.string()),
  /** What the student calls a sketch of their own. */
  name: v.optional(v.string()),
  /** The role in which such a sketch plays in the maze lab. */
  lab: v.optional(v.string()),
});

/** No lesson's sketch has an id that starts with `#`. */
export const PLAYGROUND_ID = "#playground";

/** Starts the id of a reader's copy of a shared sketch. */
export const SHARED_PREFIX = "#shared-";

/** Starts the id of a sketch that the student has made and named. */
export const SKETCH_PREFIX = "#sketch-";

/** What is kept of a student's work on one sketch, in one language (see drafts.ts). */
export type Work = v.InferOutput<typeof workSchema>;

export type Version = NonNullable<Work["earlier"]>[number];

export const NO_WORK: Work = { version: 1 };

export function parseWork(stored: string): Work | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), workSchema), stored);
  return parsed.success ? parsed.output : undefined;
}

/** "changed": the code has been edited or reset since it passed. */
export type Pass = "passed" | "changed";

export function passOf({ code, passedCode }: Work): Pass | undefined {
  if (passedCode === undefined) return undefined;
  return code === passedCode ? "passed" : "changed";
}

/** Merges two records. The code and inputs of `theirs` win, but no code, hint or pass is lost. */
export function combineWork(here: Work, theirs: Partial<Work>): Work {
  const work = { ...here, ...theirs };
  if (here.hintsShown) work.hintsShown = Math.max(here.hintsShown, theirs.hintsShown ?? 0);

  const { savedAt = Date.now() } = here;
  const displaced = [here.code, here.passedCode]
    .filter((code) => code !== undefined)
    .filter((code) => code !== work.code && code !== work.passedCode)
    .map((code) => ({ code, savedAt }));
  const earlier = withoutRepeats([...displaced, ...mergeVersions(here.earlier, theirs.earlier)]);
  if (earlier.length > 0) work.earlier = earlier;
  return work;
}

/** Newest first. */
export function mergeVersions(some: Version[] = [], others: Version[] = []): Version[] {
  return withoutRepeats([...some, ...others].sort((a, b) => b.savedAt - a.savedAt));
}

function withoutRepeats(versions: Version[]): Version[] {
  const seen = new Set<string>();
  return versions.filter(({ code }) => !seen.has(code) && seen.add(code));
}
