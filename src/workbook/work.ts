import * as v from "valibot";
import { answers, finite, params, time } from "./schemas.ts";

export const MOST_COMMENT_CHARACTERS = 2000;

/** What a teacher says of one piece of work. The mark overrides the check's verdict. */
export const feedbackSchema = v.object({
  comment: v.pipe(v.string(), v.maxLength(MOST_COMMENT_CHARACTERS)),
  mark: v.optional(v.picklist(["passed", "failed"])),
  writtenAt: time,
});

export type Feedback = v.InferOutput<typeof feedbackSchema>;

export function isWritten(feedback: Feedback | undefined): boolean {
  return !!feedback && (feedback.comment.trim() !== "" || feedback.mark !== undefined);
}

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
  /** Whether the solution's code was first shown before or after the exercise was passed. */
  sawSolution: v.optional(v.picklist(["before", "after"])),
  /** `to` tells whom its file was for. */
  feedback: v.optional(v.object({ ...feedbackSchema.entries, to: v.string() })),
  /** The code that last passed the check. */
  passedCode: v.optional(v.string()),
  /** For a copy of a shared sketch, what follows `#/share/` in the link that opens it. */
  link: v.optional(v.string()),
  /** A student's copy of an exercise that their teacher set: see assignment/stored.ts. */
  assignment: v.optional(
    v.looseObject({ set: v.string(), setAt: time, place: finite, givenAt: time }),
  ),
  /** The title of such an exercise, or what the student calls a sketch of their own. */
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

/** These start the ids of an exercise that was set in the page: the teacher's own, and a student's. */
export const AUTHORED_PREFIX = "#authored-";
export const ASSIGNED_PREFIX = "#assigned-";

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

/** Merges two records. The code and inputs of `theirs` win, but nothing else is lost. */
export function combineWork(here: Work, theirs: Partial<Work>): Work {
  const work = { ...here, ...theirs };
  if (here.hintsShown) work.hintsShown = Math.max(here.hintsShown, theirs.hintsShown ?? 0);
  if (here.sawSolution === "before") work.sawSolution = "before";
  if (here.feedback && here.feedback.writtenAt > (work.feedback?.writtenAt ?? -Infinity))
    work.feedback = here.feedback;
  if (here.assignment && here.assignment.givenAt > (work.assignment?.givenAt ?? -Infinity))
    Object.assign(work, { assignment: here.assignment, name: here.name });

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
