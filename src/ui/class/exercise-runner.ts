import { checkLoaders, course } from "virtual:course";
import { judge } from "../../checks/judge.ts";
import type { Verdict } from "../../checks/verdict.ts";
import { sharingRuns } from "../../classroom/grader.ts";
import type { Column } from "../../classroom/roster.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { DEFAULT_LANGUAGE } from "../../languages/list.ts";
import { prepareSketch, type Sketch } from "../../languages/sketch.ts";
import { LOCALES } from "../../messages/text.ts";
import type { Trace } from "../../trace/trace.ts";
import { loadExercises } from "../common/loading.tsx";
import { locale } from "../common/locale.ts";
import { referenceFor } from "../session/checker.ts";

/** Runs other people's code on the course's exercises. It saves nothing. */
export interface Examiner {
  columns: Column[];
  judge(id: string, source: string, signal: AbortSignal): Promise<Verdict>;
  /** On the inputs that the exercise opens with. */
  draw(id: string, source: string, signal: AbortSignal): Promise<Trace>;
}

export async function loadExaminer({ host, withWarmHost }: Sandbox): Promise<Examiner> {
  const byLocale = await Promise.all(LOCALES.map((each) => loadExercises(course.lessons, each)));
  const exercises = new Map(
    byLocale[LOCALES.indexOf(locale.peek())].map((each) => [each.id, each]),
  );
  const references = new Map<string, Sketch>();

  function referenceTo(id: string): Sketch {
    if (!references.has(id))
      references.set(id, sharingRuns(referenceFor(exercises.get(id)!, host)));
    return references.get(id)!;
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
          referenceTo(id),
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
