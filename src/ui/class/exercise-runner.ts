import { checkLoaders, course } from "virtual:course";
import { judge } from "../../checks/judge.ts";
import type { Verdict } from "../../checks/verdict.ts";
import { cacheRuns } from "../../classroom/grader.ts";
import type { ClassExercise } from "../../classroom/roster.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { DEFAULT_LANGUAGE } from "../../languages/list.ts";
import { prepareSketch, type Sketch } from "../../languages/sketch.ts";
import { LOCALES } from "../../messages/text.ts";
import type { Trace } from "../../trace/trace.ts";
import { loadExercises } from "../common/loading.tsx";
import { locale } from "../common/locale.ts";
import { solutionFor } from "../session/checker.ts";

/** Runs other people's code on the course's exercises. It saves nothing. */
export interface ExerciseRunner {
  columns: ClassExercise[];
  judge(id: string, source: string, signal: AbortSignal): Promise<Verdict>;
  /** On the inputs that the exercise opens with. */
  draw(id: string, source: string, signal: AbortSignal): Promise<Trace>;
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
        const starters = byLocale.map((list) => list.find((each) => each.id === id)!.code);
        return { id, title, lesson: number, starters };
      }),
    ),
    async judge(id, source, signal) {
      const check = (await checkLoaders[id]()).default;
      return withWarmHost((warmHost) =>
        judge(
          check,
          prepareSketch(warmHost, DEFAULT_LANGUAGE, source, { signal }),
          cachedSolution(id),
        ),
      );
    },
    draw: (id, source, signal) =>
      prepareSketch(host, DEFAULT_LANGUAGE, source, { signal })({
        ...exercises.get(id)!.inputs,
        lenient: true,
      }),
  };
}
