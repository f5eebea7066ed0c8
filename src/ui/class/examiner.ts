import { checkLoaders, course, lessonLoaders } from "virtual:course";
import { judge } from "../../checks/judge.ts";
import type { Verdict } from "../../checks/verdict.ts";
import type { Column } from "../../classroom/roster.ts";
import { sharingRuns } from "../../classroom/shared-runs.ts";
import type { Exercise } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { DEFAULT_LANGUAGE } from "../../languages/list.ts";
import { prepareSketch, type Sketch } from "../../languages/sketch.ts";
import { LOCALES, type Locale } from "../../messages/text.ts";
import type { Trace } from "../../trace/trace.ts";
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
  const editions = await Promise.all(LOCALES.map(loadExercises));
  const exercises = editions[LOCALES.indexOf(locale.peek())];
  const references = new Map<string, Sketch>();

  function referenceTo(id: string): Sketch {
    if (!references.has(id))
      references.set(id, sharingRuns(referenceFor(exercises.get(id)!, host)));
    return references.get(id)!;
  }

  return {
    columns: course.lessons.flatMap(({ number, exercises }) =>
      exercises.map(({ id, title }) => {
        const starters = editions.map((edition) => edition.get(id)!.code);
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

async function loadExercises(edition: Locale): Promise<Map<string, Exercise>> {
  const lessons = await Promise.all(
    course.lessons.map(({ folder }) => lessonLoaders[`${edition}/${folder}`]()),
  );
  const blocks = lessons.flatMap((lesson) => lesson.default.blocks);
  return new Map(blocks.flatMap((block) => (block.type === "exercise" ? [[block.id, block]] : [])));
}
