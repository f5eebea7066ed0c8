import { basename, join, resolve } from "node:path";
import { LANGUAGE_IDS } from "../languages/list.ts";
import type { Host } from "../languages/sketch.ts";
import type { Locale, Text } from "../messages/text.ts";
import type { Course, Exercise, Lesson, LessonOutline } from "./course.ts";
import { answersOf, filesOf } from "./exercise-files.ts";
import { Faults } from "./faults.ts";
import { findExercises, foldersWith, isFile, translatedPath, versionsOf } from "./files.ts";
import { inspectLayout } from "./layout.ts";
import { resolveLinks } from "./links.ts";
import { toHtml } from "../prose/markdown.ts";
import { faultAt, readPage, type ReadContext, type SketchLink } from "./page.ts";
import { splitParts, type PartSection } from "./parts.ts";
import { readLesson } from "./read-lesson.ts";
import { findLeftOut, readSettings } from "./settings.ts";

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
  const { faults = new Faults() } = given;
  const { id = "", languages = LANGUAGE_IDS } =
    (await faults.attempt(() => readSettings(folder))) ?? {};
  function onLink(link: SketchLink): void {
    const { role, path } = link;
    const files =
      role === "exercise" ? [...filesOf(path).starters, ...answersOf(path)] : versionsOf(path);
    for (const fault of findLeftOut(files, languages)) faults.add(fault);
    given.onLink?.(link);
  }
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

  const { en, zh } = await inEachLocale((context) => readHomePage(folder, context));
  const parts = (en?.parts ?? []).map(({ title, text, ...part }, i) => ({
    ...part,
    title: { en: title, zh: zh?.parts[i]?.title },
    text: { en: text, zh: zh?.parts[i]?.text },
  }));
  const listed = parts.flatMap(({ folders }) => folders).filter((name) => names.includes(name));

  const lessons = new Map<string, Translations>();
  for (const name of new Set([...listed, ...names])) {
    const { en, zh } = await inEachLocale((context) => readLesson(join(folder, name), context));
    if (en && zh) lessons.set(name, { en, zh });
  }
  const course: Course = {
    id,
    languages,
    parts,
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
    number:
      /^[a-z](?=-)/i.exec(folder)?.[0].toUpperCase() ??
      `${Number(/^\d+/.exec(folder)?.[0] ?? position + 1)}`,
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

/** The home page's words, from course.md. */
async function readHomePage(
  folder: string,
  context: ReadContext,
): Promise<{ title: string; introduction: string; parts: PartSection[] }> {
  const path = translatedPath(join(folder, "course.md"), context.locale);
  if (!isFile(path)) return { title: basename(resolve(folder)), introduction: "", parts: [] };
  const page = readPage(path);
  const { parts, rest } = splitParts(page.body);
  for (const part of parts) {
    part.text = await resolveLinks(part.text, page, context);
    for (const name of part.folders.filter((each) => !context.routes?.has(`#/lesson/${each}`)))
      context.faults.add(
        faultAt(page, name, `lists the lesson ${name}, which is not in the course.`),
      );
  }
  return {
    title: page.title,
    introduction: await resolveLinks(toHtml(rest), page, context),
    parts,
  };
}
