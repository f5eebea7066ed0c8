/** @module-tag slow */
import { expect, test } from "vitest";
import { catalogue } from "../../src/messages/message.ts";
import { bundleCourse } from "../../src/build/site.ts";
import { adding, courseWith } from "../course/own-course.ts";

async function bundle(folder, withSolutions) {
  const chunks = await bundleCourse({ folder, withSolutions }, {});
  return chunks.map((chunk) => chunk.code).join("");
}

test("a course's checks bring the titles of their goals, and no other messages", async () => {
  const code = await bundle("lessons", true);
  const defined = Object.keys(catalogue).filter((key) => code.includes(`"${key}":{en:`));
  expect(defined).toContain("goal.doors");
  expect(defined.filter((key) => !key.startsWith("goal."))).toEqual([]);
});

test.each([true, false])("no known mistake is published (solutions: %s)", async (withSolutions) => {
  const course = courseWith({
    "polygon/mistakes.txt": adding("mistake: secret\n- forward(80);\n+ print('secret');"),
    "polygon/wrong/secret.ts": "print('secret');",
  });
  const code = await bundle(course, withSolutions);
  expect(code).toContain("Any polygon");
  expect(code).not.toContain("secret");
});
