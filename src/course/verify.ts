import { basename } from "node:path";
import type { Failure } from "../checks/verdict.ts";
import { sentenceFor } from "../checks/wording.ts";
import { LANGUAGE_IDS, languageOfFile } from "../languages/list.ts";
import { logCalls, type FinishedRun, type Host, type Sketch } from "../languages/sketch.ts";
import { LOCALES, type Locale } from "../messages/text.ts";
import { countAskable, findAsked, isAboutCalls } from "../trace/prediction.ts";
import type { Trace } from "../trace/trace.ts";
import { loadCheck } from "./check/load.ts";
import { filesOf } from "./exercise-files.ts";
import { CourseError, Faults } from "./faults.ts";
import {
  findExercises,
  foldersWith,
  isFile,
  localesOf,
  readCourseFile,
  readSketch,
  versionsOf,
} from "./files.ts";
import { readMistakes, type Mistake } from "./mistakes.ts";
import type { SketchLink } from "./page.ts";
import { readCourse } from "./read-course.ts";
import { checkEnded, failureAsFault, sketchAt, solutionAt } from "./running.ts";

export interface Findings {
  faults: CourseError[];
  counts: { lesson: number; exercise: number; sketch: number };
}

/** Reads a course as a build would, and runs every sketch in it. */
export async function verifyCourse(
  folder: string,
  host: Host,
  onExercise?: (done: number, total: number) => void,
): Promise<Findings> {
  const faults = new Faults();
  const sketches = await verifyLessons(folder, host, faults);
  const exercises = findExercises(folder);
  for (const [i, [, path]] of exercises.entries()) {
    onExercise?.(i, exercises.length);
    for (const judged of await verifyExercise(path, host, faults)) sketches.add(judged.path);
  }
  const lesson = foldersWith("lesson.md", folder).length;
  return {
    faults: faults.all,
    counts: { lesson, exercise: exercises.length, sketch: sketches.size },
  };
}

/** Runs what the lessons link to, on the links' inputs. Returns the paths of those sketches. */
export async function verifyLessons(
  folder: string,
  host: Host,
  faults: Faults,
): Promise<Set<string>> {
  const links: SketchLink[] = [];
  await readCourse(folder, host, { faults, onLink: (link) => links.push(link) });

  const sketches = new Set<string>();
  async function run(path: string, { locale, inputs }: SketchLink): Promise<Trace> {
    const trace = await sketchAt(path, host, locale)(inputs);
    sketches.add(path);
    checkEnded(path, trace);
    return trace;
  }
  for (const link of links.filter(({ role }) => role !== "listing")) {
    const files = link.role === "exercise" ? filesOf(link.path) : undefined;
    for (const path of files?.starters ?? []) await faults.attempt(() => run(path, link));
    for (const path of files?.solutions ?? versionsOf(link.path))
      await faults.attempt(async () => {
        const [trace, { inputs, locale }] = [await run(path, link), link];
        checkFits(link, basename(path), trace);
        const [language, source] = [languageOfFile(path), readSketch(path, locale)];
        await checkAnswerable(link, basename(path), host, { language, source, inputs, trace });
      });
  }
  return sketches;
}

/** Throws if a link sets a param that the sketch does not read. */
function checkFits({ inputs, blame }: SketchLink, file: string, trace: Trace): void {
  const read = [...trace.params, ...trace.markers].map(({ name }) => name);
  const unread = Object.keys(inputs.params ?? {}).find((name) => !read.includes(name));
  if (unread !== undefined && trace.status === "done")
    throw blame(`sets "${unread}", but ${file} reads no param or marker of that name.`);
}

const COUNTED = {
  move: (count: number) => `makes ${count} from cell to cell of a board`,
  print: (count: number) => `prints ${count}`,
  return: (count: number) => `has ${count} in its call tree`,
  call: (count: number) => `has ${count} in its call tree`,
};

/** Throws if a prediction asks about something that never happens, or that nobody could type. */
async function checkAnswerable(
  { question, blame }: SketchLink,
  file: string,
  host: Host,
  run: FinishedRun,
): Promise<void> {
  if (!question) return;
  const { about, number } = question;
  const subject = `${isAboutCalls(question) ? "call" : about === "print" ? "line" : about} ${number}`;
  const asked = findAsked(run.trace, question);
  if (!asked)
    throw blame(
      `asks about ${subject}, but ${file} ${COUNTED[about](countAskable(run.trace, about))}.`,
    );
  const answer = asked.answerIn(isAboutCalls(question) ? await logCalls(host, run) : undefined);
  if (answer === undefined)
    throw blame(`asks about ${subject}, but in ${file} that gives no result.`);
  if (typeof answer === "string" && (!answer.trim() || (about !== "print" && answer.includes("…"))))
    throw blame(`asks about ${subject}, but in ${file} the answer is empty or too long to type.`);
}

/** What a check made of one of an exercise's own sketches. */
interface Judged {
  path: string;
  failure?: Failure;
}

/**
 * Sends an exercise's sketches in some languages through its check, and adds each unexpected
 * verdict to `faults`.
 */
export async function verifyExercise(
  folder: string,
  host: Host,
  faults: Faults,
  languages = LANGUAGE_IDS,
): Promise<Judged[]> {
  const { starters, solutions, solution, right } = filesOf(folder);
  const check = await faults.attempt(() => loadCheck(folder));
  const judged: Judged[] = [];
  if (!check) return judged;

  const references: Partial<Record<Locale, Sketch>> = {};
  /** Gives nothing if the check itself went wrong. */
  const verify = (path: string, mistake?: Mistake): Promise<true | undefined> =>
    faults.attempt(async () => {
      const language = mistake?.language ?? languageOfFile(path);
      if (!languages.includes(language)) return true as const;
      const code = mistake?.code ?? readCourseFile(path);
      for (const locale of localesOf(code, readCourseFile(solution))) {
        const student = sketchAt(path, host, locale, code, language);
        references[locale] ??= solutionAt(solution, host, locale);
        const { failure } = await check.judge(student, references[locale]);
        judged.push({ path, failure });
        if (mistake) checkMistake(mistake, failure, locale, faults);
        else if (!starters.includes(path) && failure) faults.add(failureAsFault(path, failure));
        else if (starters.includes(path) && !failure)
          faults.add(new CourseError(path, "already passes, so students have nothing to do."));
      }
      return true as const;
    });

  // A check that breaks on the solution would say the same of every other sketch.
  if (!(await verify(solution))) return judged;
  for (const path of solutions.slice(1)) await verify(path);
  const wrongSolutions = judged.filter(({ failure }) => failure).map(({ path }) => path);
  for (const path of [...starters, ...right]) await verify(path);
  for (const mistake of (await faults.attempt(() => readMistakes(folder))) ?? []) {
    // An edit of a wrong solution would only repeat its fault.
    const isRepeat = wrongSolutions.some((path) => languageOfFile(path) === mistake.language);
    if (!isRepeat || isFile(mistake.path)) await verify(mistake.path, mistake);
  }
  return judged;
}

function checkMistake(
  mistake: Mistake,
  failure: Failure | undefined,
  locale: Locale,
  faults: Faults,
): void {
  const { path, expected, expectedLine } = mistake;
  if (!failure) return faults.add(new CourseError(path, "is a known mistake, but it passes."));
  const isAsExpected = LOCALES.some((each) => sentenceFor(failure, each).includes(expected));
  // `expected` may quote what the sketch prints or writes, which differs in another locale.
  if (locale !== "en" || isAsExpected) return;
  const cause = `expects “${expected}”, but the check says: ${sentenceFor(failure, "en")}`;
  faults.add(new CourseError(path, cause, expectedLine));
}
