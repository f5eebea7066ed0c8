import { join } from "node:path";
import type { Locale, Text } from "../messages/text.ts";
import type { Host } from "../languages/sketch.ts";
import type { Course, Exercise, Lesson, LessonEntry } from "./course.ts";
import { answersOf } from "./exercise-files.ts";
import { Faults } from "./faults.ts";
import { findExercises, foldersWith } from "./files.ts";
import { inspectLayout } from "./layout.ts";
import type { Reader } from "./page.ts";
import { readFront, readId } from "./read-front.ts";
import { readLesson } from "./read-lesson.ts";

type Translations = Record<Locale, Lesson>;

export interface LoadedCourse {
  course: Course;
  lessons: Map<string, Translations>;
}

interface Options extends Partial<Pick<Reader, "faults" | "onUse">> {
  withSolutions?: boolean;
}

/** Given `faults`, it adds to them and returns what it could read. Otherwise it throws them. */
export async function readCourse(
  folder: string,
  host: Host,
  { withSolutions = true, ...given }: Options = {},
): Promise<LoadedCourse> {
  const { faults = new Faults(), onUse } = given;
  await inspectLayout(folder, faults);
  const [names, exercises] = [foldersWith("lesson.md", folder), findExercises(folder)];
  const routes = new Set([
    ...names.map((name) => `#/lesson/${name}`),
    ...exercises.map(([id]) => `#/exercise/${id}`),
  ]);
  const withheld = withSolutions
    ? undefined
    : new Set(exercises.flatMap(([, path]) => answersOf(path)));
  const drawn = new Map<string, string>();
  async function inBoth<T>(
    read: (reader: Reader) => Promise<T>,
  ): Promise<Partial<Record<Locale, T>>> {
    const attempt = (locale: Locale): Promise<T | undefined> =>
      faults.attempt(() => read({ host, locale, faults, routes, withheld, drawn, onUse }));
    return { en: await attempt("en"), zh: await attempt("zh") };
  }

  const lessons = new Map<string, Translations>();
  for (const name of names) {
    const { en, zh } = await inBoth((reader) => readLesson(join(folder, name), reader));
    if (en && zh) lessons.set(name, { en, zh });
  }
  const { en, zh } = await inBoth((reader) => readFront(folder, reader));
  const course: Course = {
    id: (await faults.attempt(() => readId(folder))) ?? "",
    title: { en: en?.title ?? "", zh: zh?.title },
    introduction: { en: en?.introduction ?? "", zh: zh?.introduction },
    lessons: [...lessons].map(([name, lesson], i) => entryOf(name, lesson, i)),
  };
  if (!given.faults) faults.check();
  return { course, lessons };
}

function entryOf(folder: string, lesson: Translations, position: number): LessonEntry {
  const both = (pick: (lesson: Lesson) => string | undefined): Text => ({
    en: pick(lesson.en) ?? "",
    zh: pick(lesson.zh),
  });
  return {
    folder,
    number: Number(/^\d+/.exec(folder)?.[0] ?? position + 1),
    title: both(({ title }) => title),
    summary: both(({ summary }) => summary),
    exercises: exercisesOf(lesson.en).map(({ id, lab }) => ({
      id,
      isInLab: lab !== undefined,
      title: both((each) => exercisesOf(each).find((exercise) => exercise.id === id)?.title),
    })),
  };
}

export function exercisesOf({ blocks }: Lesson): Exercise[] {
  return blocks.filter((block) => block.type === "exercise");
}
