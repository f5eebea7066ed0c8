import type { Check } from "../checks/check.ts";
import type { Failure } from "../checks/verdict.ts";
import { judge } from "../checks/judge.ts";
import { sentenceFor } from "../checks/wording.ts";
import { LANGUAGES, type Language } from "../messages/text.ts";
import { readText } from "../node/files.ts";
import type { Host } from "../runtime/sketch.ts";
import { filesOf } from "./exercise-files.ts";
import { CourseError, lineAt, type Faults } from "./faults.ts";
import { languagesOf } from "./files.ts";
import { loadCheck } from "./load-check.ts";
import { failureAsFault, referenceAt, sketchAt } from "./running.ts";

/** What a check made of one of an exercise's own sketches. */
export interface Judged {
  path: string;
  failure?: Failure;
}

/** Sends an exercise's sketches through its check, and adds to `faults` each that surprises. */
export async function verifyExercise(
  folder: string,
  host: Host,
  faults: Faults,
): Promise<Judged[]> {
  const { starter, solution, right, wrong } = filesOf(folder);
  const check = await faults.attempt(() => loadCheck(folder));
  const judged: Judged[] = [];
  if (!check) return judged;

  async function verify(path: string, expectation: typeof mustFail): Promise<true> {
    for (const language of languagesOf(path, solution)) {
      const failure = await failureOf(check!, path, language);
      judged.push({ path, failure });
      const fault = expectation(path, failure, language);
      if (fault) faults.add(fault);
    }
    return true;
  }
  async function failureOf(
    check: Check,
    path: string,
    language: Language,
  ): Promise<Failure | undefined> {
    const reference = referenceAt(solution, host, language);
    return (await judge(check, sketchAt(path, host, language), reference)).failure;
  }

  // A check that breaks on the solution would say the same of every other sketch.
  const works = await faults.attempt(() => verify(solution, mustPass));
  if (!works) return judged;
  await faults.attempt(() => verify(starter, mustNotPass));
  for (const path of right) await faults.attempt(() => verify(path, mustPass));
  for (const path of wrong) await faults.attempt(() => verify(path, mustFail));
  return judged;
}

function mustPass(path: string, failure?: Failure): CourseError | undefined {
  return failure && failureAsFault(path, failure);
}

function mustNotPass(path: string, failure?: Failure): CourseError | undefined {
  return failure
    ? undefined
    : new CourseError(path, "already passes, so students have nothing to do.");
}

function mustFail(
  path: string,
  failure: Failure | undefined,
  language: Language,
): CourseError | undefined {
  if (!failure) return new CourseError(path, "is a known mistake, but it passes.");
  const text = readText(path);
  const note = /^[ \t]*\/\/\s*expect:(.*)/im.exec(text);
  const expected = note?.[1].trim() ?? "";
  // The note quotes what the sketch's English draws or prints.
  if (language !== "en" || LANGUAGES.some((each) => sentenceFor(failure, each).includes(expected)))
    return undefined;
  const cause = `expects “${expected}”, but the check says: ${sentenceFor(failure, "en")}`;
  return new CourseError(path, cause, lineAt(text, note!.index));
}
