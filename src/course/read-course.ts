import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Language, Text } from "../messages/text.ts";
import { readText } from "../node/files.ts";
import type { Host } from "../runtime/sketch.ts";
import type { Course, Exercise, Lesson, LessonEntry } from "./course.ts";
import { CourseError, foldersWith } from "./files.ts";
import { toHtml } from "./markdown.ts";
import { readLesson } from "./read-lesson.ts";
import { readPage } from "./read-prose.ts";

type Translations = Record<Language, Lesson>;

export interface LoadedCourse {
  course: Course;
  lessons: Map<string, Translations>;
}

export async function readCourse(folder: string, host: Host): Promise<LoadedCourse> {
  const lessons = new Map<string, Translations>();
  for (const name of foldersWith("lesson.md", folder)) {
    const read = (language: Language): Promise<Lesson> =>
      readLesson(join(folder, name), { host, language });
    lessons.set(name, { en: await read("en"), zh: await read("zh") });
  }
  if (lessons.size === 0) throw new CourseError(folder, "has no folder with a lesson.md in it");

  const name = basename(resolve(folder));
  const front = join(folder, "course.md");
  const [en, zh] = (["en", "zh"] as const).map((language) =>
    existsSync(front) ? readPage(front, { host, language }) : { title: name, body: [] },
  );
  const settings = join(folder, "course.json");
  const course: Course = {
    id: existsSync(settings) ? JSON.parse(readText(settings)).id : name,
    title: { en: en.title, zh: zh.title },
    introduction: { en: toHtml(en.body), zh: toHtml(zh.body) },
    lessons: [...lessons].map(([name, lesson], i) => entryOf(name, lesson, i)),
  };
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
    cover: lesson.en.blocks.find((block) => block.type === "figure")?.svg,
    exercises: exercisesOf(lesson.en).map(({ id, lab }) => ({
      id,
      isInLab: lab !== undefined,
      title: both((each) => exercisesOf(each).find((exercise) => exercise.id === id)?.title),
    })),
  };
}

function exercisesOf({ blocks }: Lesson): Exercise[] {
  return blocks.filter((block) => block.type === "exercise");
}
