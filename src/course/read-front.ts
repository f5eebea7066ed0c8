import { basename, join, resolve } from "node:path";
import * as v from "valibot";
import { CourseError, lineAt } from "./faults.ts";
import { isFile, readCourseFile, translatedPath } from "./files.ts";
import { settleLinks } from "./links.ts";
import { toHtml } from "./markdown.ts";
import { readPage, type Reader } from "./page.ts";

/** A colon ends the id in a storage key. */
const SETTINGS = v.object({ id: v.pipe(v.string(), v.regex(/^[^:]+$/)) });

export function readId(folder: string): string {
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
export async function readFront(
  folder: string,
  reader: Reader,
): Promise<{ title: string; introduction: string }> {
  const path = translatedPath(join(folder, "course.md"), reader.locale);
  if (!isFile(path)) return { title: basename(resolve(folder)), introduction: "" };
  const page = readPage(path);
  return { title: page.title, introduction: await settleLinks(toHtml(page.body), page, reader) };
}
