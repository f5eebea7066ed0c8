import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, extname, join } from "node:path";
import { afterAll } from "vitest";
import { isSketch } from "../../src/course/files.ts";

const parent = mkdtempSync(join(tmpdir(), "turtle-maze-courses-"));
afterAll(() => rmSync(parent, { recursive: true }));

/** Changes files, by their paths from the lesson: to a text, by a function of the text, or to nothing. */
export function edit(course, changes) {
  for (const [file, change] of Object.entries(changes)) {
    const path = join(course, "01-shapes", file);
    mkdirSync(dirname(path), { recursive: true });
    if (change === null) rmSync(path);
    else writeFileSync(path, change.call ? change(readFileSync(path, "utf8")) : change);
  }
  return course;
}

/** A copy of the template, outside the package, with some changes and its sketches in some languages. */
export function courseWith(changes = {}, endings = [".ts"]) {
  const course = join(mkdtempSync(join(parent, "home-")), "我的 course");
  const isKept = (path) =>
    !isSketch(path) || path.endsWith("check.ts") || endings.includes(extname(path));
  cpSync("template", course, { recursive: true, filter: isKept });
  return edit(course, changes);
}

export const adding = (more) => (text) => `${text}\n${more}\n`;

/** A check.ts whose `body` starts on line 3. */
export const checkThat = (
  body,
) => `import { checkSamePicture, defineCheck } from "turtle-maze/check";
export default defineCheck({ goals: [{ title: { en: "Goal" }, async test({ run, reference }) {
${body}
} }] });`;
