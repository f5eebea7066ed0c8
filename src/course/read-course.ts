import { basename, join, resolve } from "node:path";
import type { Host } from "../languages/sketch.ts";
import type { Locale, Text } from "../messages/text.ts";
import type { Course, Exercise, Lesson, LessonOutline } from "./course.ts";
import { answersOf } from "./exercise-files.ts";
import { CourseError, Faults, lineAt } from "./faults.ts";
import { findExercises, foldersWith, isFile, readCourseFile, translatedPath } from "./files.ts";
import { inspectLayout } from "./layout.ts";
import { resolveLinks } from "./links.ts";
import { toHtml } from "./markdown.ts";
import { readPage, type ReadContext } from "./page.ts";
import { readLesson } from "./read-lesson.ts";

type Translations = Record<Locale, Lesson>;

export interface LoadedCourse {
  course: Course;
  lessons: Map<string, Translations>;
}

interface Options extends Partial<Pick<ReadContext, "faults" | "onLink">> {
  withSolutions?: boolean;
}

/** Given `faults`, it adds to them and returns what it could read. Otherwise it throws them. */
export async function readCourse(
  folder: string,
  host: Host,
  { withSolutions = true, ...given }: Options = {},
): Promise<LoadedCourse> {
  const { faults = new Faults(), onLink } = given;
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
  async function inEachLocale<T>(
    read: (context: ReadContext) => Promise<T>,
  ): Promise<Partial<Record<Locale, T>>> {
    const attempt = (locale: Locale): Promise<T | undefined> =>
      faults.attempt(() => read({ host, locale, faults, routes, withheld, drawn, onLink }));
    return { en: await attempt("en"), zh: await attempt("zh") };
  }

  const lessons = new Map<string, Translations>();
  for (const name of names) {
    const { en, zh } = await inEachLocale((context) => readLesson(join(folder, name), context));
    if (en && zh) lessons.set(name, { en, zh });
  }
  const { en, zh } = await inEachLocale((context) => readHomePage(folder, context));
  const course: Course = {
    id: (await faults.attempt(() => readId(folder))) ?? "",
    title: { en: en?.title ?? "", zh: zh?.title },
    introduction: { en: en?.introduction ?? "", zh: zh?.introduction },
    lessons: [...lessons].map(([name, lesson], i) => outlineOf(name, lesson, i)),
  };
  if (!given.faults) faults.check();
  return { course, lessons };
}

function outlineOf(folder: string, lesson: Translations, position: number): LessonOutline {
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

import * as v from "valibot";

/** A colon ends the id in a storage key. */
const SETTINGS = v.object({ id: v.pipe(v.string(), v.regex(/^[^:]+$/)) });

function readId(folder: string): string {
  const path = join(folder, "course.json");
  if (!isFile(path)) return basename(resolve(folder));
  const text = readCourseFile(path);
  const advice = 'Write it as { "id": "my-course" }, with no colon in the id.';
  let settings: unknown;
  try {
    settings = JSON.parse(text);
  } catch (error) {
    const offset = Number(/position (\d+)/.exec(`${error}`)?.[1] ?? -1);
    throw new CourseError(path, `is not JSON. ${advice}`, lineAt(text, offset));
  }
  if (!v.is(SETTINGS, settings)) throw new CourseError(path, `has no usable id. ${advice}`);
  return settings.id;
}

/** The home page's words, from course.md. */
async function readHomePage(
  folder: string,
  context: ReadContext,
): Promise<{ title: string; introduction: string }> {
  const path = translatedPath(join(folder, "course.md"), context.locale);
  if (!isFile(path)) return { title: basename(resolve(folder)), introduction: "" };
  const page = readPage(path);
  return { title: page.title, introduction: await resolveLinks(toHtml(page.body), page, context) };
}
