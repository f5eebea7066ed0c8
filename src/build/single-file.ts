import type { Files } from "../course/package.ts";
import { addToHead, readAppText } from "./app-files.ts";
import { bundleCourse, type CourseSource } from "./bundle-course.ts";
import { COURSE_GLOBAL, LICENCES, PAGE, WHOLE_APP_FOLDER } from "./layout.ts";

/** The notebook round a course as one page that asks for nothing else. */
export async function assembleSingleFile(course: CourseSource): Promise<Files> {
  const read = (name: string): string => readAppText(WHOLE_APP_FOLDER, name);
  const [{ code }] = await bundleCourse(course, { format: "iife", name: COURSE_GLOBAL });
  const licences = `data:text/plain;charset=utf-8,${encodeURIComponent(read(LICENCES))}`;
  const page = addToHead(
    read(PAGE).replace(/\s*<[^<]*"\.\/app\.\w+".*/g, ""),
    `<style>${read("app.css")}</style>`,
    `<link rel="license" href="${licences}" />`,
    `<script>${inScriptTag(code)}</script>`,
    `<script type="module">${inScriptTag(read("app.js"))}</script>`,
  );
  return new Map([[PAGE, page]]);
}

/** These can stand only in strings and patterns, where the escape means the same. */
function inScriptTag(code: string): string {
  return code.replace(/<(?=\/script|!--)/gi, "\\x3C");
}
