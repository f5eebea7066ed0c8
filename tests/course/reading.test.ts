import { join } from "node:path";
import { expect, test } from "vitest";
import { readLesson } from "../../src/course/read-lesson.ts";
import { host } from "../support/sketch.ts";
import { adding, courseWith } from "./own-course.ts";

async function blocksWith(changes) {
  const lesson = await readLesson(join(courseWith(changes), "01-shapes"), { host, locale: "en" });
  return lesson.blocks;
}

const houseIn = (blocks) => blocks.find(({ id }) => id === "house");

test("a figure stays inside its fold or hint, with its caption", async () => {
  const figure = "![A **flower**](figures/flower.ts?play)";
  const blocks = await blocksWith({
    "lesson.md": adding(`<details>\n<summary>Look</summary>\n\n${figure}\n\nAfter.\n\n</details>`),
    "house/task.md": adding("## Hint\n\n![A **roof**](solution.ts)"),
  });
  const figures = blocks.filter(({ type }) => type === "figure");
  expect(figures).toHaveLength(1);
  expect(blocks.at(-1).html.replace(figures[0].svg, "FLOWER")).toMatch(
    /Look<.summary>\s*<figure class="plays">.*FLOWER.*<figcaption>A <strong>flower<.*After.*<.details>\s*$/s,
  );
  expect(houseIn(blocks).hints.at(-1)).toMatch(/^<figure>.*<svg.*<figcaption>A <strong>roof</);
});

test.each([
  ["a changed line", "dot(1);\n// Here.\ndot(3);\n", "dot(1);\ndot(2);\ndot(3);\n", 2],
  ["an addition at the end", "dot(1);\ndot(2);\n", "dot(1);\ndot(2);\ndot(3);\n", 3],
  ["the same, with no last newline", "dot(1);\ndot(2);", "dot(1);\ndot(2);\ndot(3);", 2],
  ["CRLF and stray spaces", "dot(1); \r\ndot(0);\r\n", "dot(1);\ndot(2);\n", 2],
  ["a translated comment", "// A.\n//zh 甲。\ndot(0);\n", "// A.\n//zh 甲。\ndot(1);\n", 2],
])("an exercise opens where the work begins: %s", async (_name, starter, solution, line) => {
  const blocks = await blocksWith({ "house/starter.ts": starter, "house/solution.ts": solution });
  expect(houseIn(blocks).firstLineToEdit).toEqual({ typescript: line });
});

test("a lesson and a sketch saved as UTF-16 read the same", async () => {
  const inUtf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const changes = { "lesson.md": inUtf16, "house/task.md": inUtf16, "house/starter.ts": inUtf16 };
  expect(await blocksWith(changes)).toEqual(await blocksWith({}));
});
