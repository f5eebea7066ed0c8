import { join } from "node:path";
import { expect, test } from "vitest";
import { titleOfGoal } from "../../src/checks/wording.ts";
import { readCourse } from "../../src/course/read-course.ts";
import { readLesson } from "../../src/course/read-lesson.ts";
import { inLanguage } from "../../src/languages/passages.ts";
import { host } from "../support/sketch.ts";
import { courseWith } from "./own-course.ts";

const BOTH = { "a.ts": "moveTo(); ownName();", "a.py": "move_to(); ownName()" };

/** What the readers of TypeScript and of Python see of some markdown, without its tags. */
async function read(markdown, files = BOTH) {
  const course = courseWith({ ...files, "lesson.md": `# Title\n\n${markdown}\n` });
  const { blocks } = await readLesson(join(course, "01-shapes"), { host, locale: "en" });
  return ["typescript", "python"].map((language) =>
    inLanguage(blocks.map(({ html }) => html).join(""), language)
      .replace(/<li>/g, "•")
      .replace(/<\/?(p|pre|code|span|ul|li|strong)\b[^>]*>/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  );
}

test.each([
  ["Make <ts>an **array**</ts><py>a list</py>.", "Make an array.", "Make a list."],
  ["<py>\n\nOne.\n\nTwo.\n\n</py>\n\nAll.", "All.", "One. Two. All."],
  ["- <ts>Mine.</ts>\n- Ours.", "•Mine. •Ours.", "•Ours."],
  ["```ts\na;\n```\n\n```py\nb\n```\n\n```py\nc\n```", "a; c", "b c"],
  ["![](a.ts?code)", BOTH["a.ts"], BOTH["a.py"]],
  [
    "`moveTo() && ownName() === true`",
    "moveTo() &amp;&amp; ownName() === true",
    "move_to() and ownName() == True",
  ],
  [
    '`param("loopChance") < 1`',
    "param(&quot;loopChance&quot;) &lt; 1",
    "param(&quot;loopChance&quot;) &lt; 1",
  ],
  ["<py>`moveTo`</py> `<py>`", "&lt;py&gt;", "moveTo &lt;py&gt;"],
])("%j is read in each language", async (markdown, ...seen) => {
  expect(await read(markdown)).toEqual(seen);
});

test("a lesson in one language is not respelt", async () => {
  expect(await read("`moveTo`", {})).toEqual(["moveTo", "moveTo"]);
});

test.each([
  "<ts>One <py>two</py></ts>",
  "<py>\n\n![A square](square.ts)\n\n</py>",
  "<ts>One</ts> two</ts>",
])("%j is refused", async (markdown) => {
  await expect(read(markdown)).rejects.toThrow(/lesson.md:3: a <\/?(ts|py)> has no partner/);
});

test("a goal's title is in the sketch's language", () => {
  const title = { en: "`moveTo` gives <ts>an array</ts><py>a tuple</py>" };
  expect(titleOfGoal(title, "python", "en")).toBe("`move_to` gives a tuple");
});

const withHome = (markdown) =>
  readCourse(
    courseWith({
      "../course.md": `# Title\n\nHello.\n\n${markdown}\n`,
      "../b-second/lesson.md": "# Second",
      "../c-third/lesson.md": "# Third",
    }),
    host,
  );

test("parts order the lessons, and any other section stays in the introduction", async () => {
  const { course } = await withHome(
    "## Notes\n\n- Be kind.\n\n## Start\n\nHere.\n\n1. **[B](#/lesson/b-second)**\n\n## Later\n\n- [1](#/lesson/01-shapes)",
  );
  expect(course.lessons.map(({ number }) => number)).toEqual(["B", "1", "C"]);
  expect(course.parts).toMatchObject([
    { title: { en: "Start" }, text: { en: "<p>Here.</p>\n" }, isOnRoute: true, isCore: true },
    { folders: ["01-shapes"], isOnRoute: false, isCore: false },
  ]);
  expect(course.introduction.en).toMatch(/Hello.*Notes.*Be kind\.<\/li>\s*<\/ul>\s*$/s);
});

test("a part that lists a missing lesson is refused", async () => {
  await expect(withHome("## Start\n\n- [X](#/lesson/x-gone)")).rejects.toThrow(
    /course.md:7: lists the lesson x-gone/,
  );
});
