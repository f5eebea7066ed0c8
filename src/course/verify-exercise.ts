import type { Failure } from "../checks/verdict.ts";
import { sentenceFor } from "../checks/wording.ts";
import { LOCALES, type Locale } from "../messages/text.ts";
import type { Host } from "../languages/sketch.ts";
import { filesOf } from "./exercise-files.ts";
import { CourseError, type Faults } from "./faults.ts";
import { localesOf, readCourseFile } from "./files.ts";
import { loadCheck } from "./check/load.ts";
import { readMistakes, type Mistake } from "./mistakes.ts";
import { failureAsFault, referenceAt, sketchAt } from "./running.ts";

/** What a check made of one of an exercise's own sketches. */
export interface Judged {
  path: string;
  failure?: Failure;
}

type Expectation = (
  path: string,
  failure: Failure | undefined,
  locale: Locale,
) => CourseError | undefined;

/** Sends an exercise's sketches through its check, and adds to `faults` each that surprises. */
export async function verifyExercise(
  folder: string,
  host: Host,
  faults: Faults,
): Promise<Judged[]> {
  const { starter, solution, right } = filesOf(folder);
  const check = await faults.attempt(() => loadCheck(folder));
  const judged: Judged[] = [];
  if (!check) return judged;

  async function verify(
    path: string,
    expectation: Expectation,
    code = readCourseFile(path),
  ): Promise<true> {
    for (const locale of localesOf(code, readCourseFile(solution))) {
      const reference = referenceAt(solution, host, locale);
      const { failure } = await check!.judge(sketchAt(path, host, locale, code), reference);
      judged.push({ path, failure });
      const fault = expectation(path, failure, locale);
      if (fault) faults.add(fault);
    }
    return true;
  }

  // A check that breaks on the solution would say the same of every other sketch.
  const works = await faults.attempt(() => verify(solution, mustPass));
  if (!works) return judged;
  await faults.attempt(() => verify(starter, mustNotPass));
  for (const path of right) await faults.attempt(() => verify(path, mustPass));
  for (const mistake of (await faults.attempt(() => readMistakes(folder))) ?? [])
    await faults.attempt(() => verify(mistake.path, mustFail(mistake), mistake.code));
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

function mustFail({ expected, expectedLine }: Mistake): Expectation {
  return (path, failure, locale) => {
    if (!failure) return new CourseError(path, "is a known mistake, but it passes.");
    const isAsExpected = LOCALES.some((each) => sentenceFor(failure, each).includes(expected));
    // It quotes what the sketch's English draws or prints.
    if (locale !== "en" || isAsExpected) return undefined;
    const cause = `expects “${expected}”, but the check says: ${sentenceFor(failure, "en")}`;
    return new CourseError(path, cause, expectedLine);
  };
}
