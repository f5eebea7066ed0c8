import { checkLoaders, course } from "virtual:course";
import { judge } from "../../checks/judge.ts";
import { NoVerdict, type Verdict } from "../../checks/verdict.ts";
import { cacheRuns } from "../../classroom/grader.ts";
import type { ClassExercise, Student } from "../../classroom/roster.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { LANGUAGES } from "../../languages/list.ts";
import { prepareSketch, type Sketch } from "../../languages/sketch.ts";
import { STARTERS } from "../../languages/starters.ts";
import { message } from "../../messages/message.ts";
import { LOCALES } from "../../messages/text.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Source } from "../../workbook/drafts.ts";
import { loadExercises } from "../common/loading.tsx";
import { locale } from "../common/locale.ts";
import { solutionFor } from "../session/checker.ts";

const BLANKS = Object.values(STARTERS).flatMap(({ blank }) => Object.values(blank));

/** Runs other people's code on the course's exercises. It saves nothing. */
export interface ExerciseRunner {
  columns: ClassExercise[];
  judge(id: string, source: Source, student: Student, signal: AbortSignal): Promise<Verdict>;
  /** On the inputs that the exercise opens with. */
  draw(id: string, source: Source, student: Student, signal: AbortSignal): Promise<Trace>;
}

export async function loadExerciseRunner({ host, withWarmHost }: Sandbox): Promise<ExerciseRunner> {
  const byLocale = await Promise.all(LOCALES.map((each) => loadExercises(course.lessons, each)));
  const exercises = new Map(
    byLocale[LOCALES.indexOf(locale.peek())].map((each) => [each.id, each]),
  );
  const solutions = new Map<string, Sketch>();

  function cachedSolution(id: string): Sketch {
    if (!solutions.has(id)) solutions.set(id, cacheRuns(solutionFor(exercises.get(id)!, host)));
    return solutions.get(id)!;
  }

  return {
    columns: course.lessons.flatMap(({ number, exercises }) =>
      exercises.map(({ id, title }) => {
        const starters = byLocale.flatMap((list) =>
          Object.values(list.find((each) => each.id === id)!.code),
        );
        return { id, title, lesson: number, starters: [...starters, ...BLANKS] };
      }),
    ),
    async judge(id, { language, code }, owner, signal) {
      if (!course.languages.includes(language))
        throw new NoVerdict(message("ui.notOffered", { language: LANGUAGES[language].name }));
      const check = (await checkLoaders[id]()).default;
      return withWarmHost((warmHost) =>
        judge(
          check,
          prepareSketch(warmHost, language, code, { signal, owner }),
          cachedSolution(id),
        ),
      );
    },
    draw: (id, { language, code }, owner, signal) =>
      prepareSketch(host, language, code, { signal, owner })({
        ...exercises.get(id)!.inputs,
        lenient: true,
      }),
  };
}
