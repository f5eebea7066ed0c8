import { checkLoaders, course } from "virtual:course";
import type { Assignment } from "../../assignment/assignment.ts";
import { reviewSolution } from "../../assignment/review.ts";
import type { Check } from "../../checks/check.ts";
import { judge } from "../../checks/judge.ts";
import { NoVerdict, type Verdict } from "../../checks/verdict.ts";
import { cacheRuns } from "../../classroom/grader.ts";
import type { ClassExercise, Student } from "../../classroom/roster.ts";
import type { Exercise } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { LANGUAGES } from "../../languages/list.ts";
import { prepareSketch, type Sketch } from "../../languages/sketch.ts";
import { STARTERS } from "../../languages/starters.ts";
import { message } from "../../messages/message.ts";
import { LOCALES } from "../../messages/text.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Source } from "../../workbook/drafts.ts";
import { exerciseOf } from "../assignments/exercise.ts";
import { loadExercises } from "../common/loading.tsx";
import { locale } from "../common/locale.ts";
import { plainTextOf } from "../common/words.tsx";
import { COURSE_AUTHOR, solutionFor } from "../session/checker.ts";

const BLANKS = Object.values(STARTERS).flatMap(({ blank }) => Object.values(blank));

interface Known {
  /** In each locale, the reader's first. */
  versions: Exercise[];
  /** The teacher's own, if it was set in the page. */
  assignment?: Assignment;
  judging?: Promise<{ check: Check; solution: Sketch }>;
}

/** Runs other people's code on the course's exercises and the teacher's own. It saves nothing. */
export class ExerciseRunner {
  /** The course's. */
  readonly columns: ClassExercise[];
  readonly #known = new Map<string, Known>();

  static async load(sandbox: Sandbox): Promise<ExerciseRunner> {
    const locales = [...new Set([locale.peek(), ...LOCALES])];
    const byLocale = await Promise.all(locales.map((each) => loadExercises(course.lessons, each)));
    return new ExerciseRunner(sandbox, byLocale.flat());
  }

  private constructor(
    private readonly sandbox: Sandbox,
    exercises: Exercise[],
  ) {
    this.columns = course.lessons.flatMap(({ number, exercises: outlines }) =>
      outlines.map(({ id, title: { en, zh = en } }) => {
        const title = { en: plainTextOf(en), zh: plainTextOf(zh) };
        const versions = exercises.filter((each) => each.id === id);
        this.#known.set(id, { versions });
        const starters = versions.flatMap(({ code }) => Object.values(code));
        return { id, title, lesson: number, starters: [...starters, ...BLANKS] };
      }),
    );
  }

  /** Without an assignment, that exercise can no longer be judged. */
  setAssignment(id: string, assignment: Assignment | undefined): void {
    if (assignment) this.#known.set(id, { versions: [exerciseOf(assignment)], assignment });
    else this.#known.delete(id);
  }

  /** Empty for an exercise that is not on this computer. */
  versionsOf(id: string): Exercise[] {
    return this.#known.get(id)?.versions ?? [];
  }

  async judge(id: string, source: Source, owner: Student, signal: AbortSignal): Promise<Verdict> {
    const { language, code } = source;
    const known = this.#known.get(id);
    // The student's file has a copy too, but the student may have changed that.
    if (!known) throw new NoVerdict(message("marking.noOwnCopy"));
    if (!course.languages.includes(language))
      throw new NoVerdict(message("ui.notOffered", { language: LANGUAGES[language].name }));
    const { check, solution } = await (known.judging ??= this.#prepare(known)).catch((error) => {
      known.judging = undefined;
      throw error;
    });
    return this.sandbox.withWarmHost((host) =>
      judge(check, prepareSketch(host, language, code, { signal, owner }), solution),
    );
  }

  /** On the inputs that the exercise opens with. */
  draw(
    id: string,
    { language, code }: Source,
    owner: Student,
    signal: AbortSignal,
  ): Promise<Trace> {
    const inputs = { ...this.versionsOf(id)[0]?.inputs, lenient: true };
    return prepareSketch(this.sandbox.host, language, code, { signal, owner })(inputs);
  }

  async #prepare({ versions: [exercise], assignment }: Known): NonNullable<Known["judging"]> {
    const { host } = this.sandbox;
    // It may have been edited since it was given out, and a broken solution would fail everyone.
    if (assignment && (await reviewSolution(assignment, host, { owner: COURSE_AUTHOR })).fault)
      throw new NoVerdict(message("marking.ownCopyBroken"));
    const check = await (exercise.judging?.loadCheck() ??
      checkLoaders[exercise.id]().then((module) => module.default));
    return { check, solution: cacheRuns(solutionFor(exercise, host)) };
  }
}
