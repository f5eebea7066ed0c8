import { expect, test } from "vitest";
import { catalogue } from "../../src/messages/message.ts";
import { bundleCourse } from "../../src/build/bundle-course.ts";

test("a course's checks bring the titles of their goals, and no other messages", async () => {
  const chunks = await bundleCourse({ folder: "lessons", withSolutions: true }, {});
  const code = chunks.map((chunk) => chunk.code).join("");
  const defined = Object.keys(catalogue).filter((key) => code.includes(`"${key}":{en:`));
  expect(defined).toContain("goal.doors");
  expect(defined.filter((key) => !key.startsWith("goal."))).toEqual([]);
});
