import { expect, test } from "vitest";
import { prepareCourse } from "../../src/course/prepare.ts";
import { verifyCourse } from "../../src/course/verify.ts";
import { host } from "../support/sketch.ts";
import { adding, courseWith } from "./own-course.ts";

const EXERCISE = {
  "lesson.md": adding("[](double/task.md)"),
  "lesson.zh.md": null,
  "double/task.md": "# Double\n\nWrite it.",
  "double/starter.ts": "function doubleUp(n) {}",
  "double/solution.ts": "const doubleUp = (n) => (n ? 2 + doubleUp(n - 1) : 0);",
  "double/solution.py": "def double_up(n): return 2 + double_up(n - 1) if n else 0",
  "double/wrong/flat.ts": "// expect: without recursion\nconst doubleUp = (n) => 2 * n;",
  "double/examples.txt": "\ufeffdoubleUp(0) -> 0\r\ndoubleUp(7)\r\nrecursive: doubleUp\r\n",
};

async function faultsWith(changes) {
  const course = courseWith({ ...EXERCISE, ...changes });
  return (await verifyCourse(course, host)).faults.map(({ message }) => message).join("\n");
}

test("one examples.txt judges both languages, and can be published without solutions", async () => {
  expect(await faultsWith({})).toBe("");
  const { lessons } = await prepareCourse(courseWith(EXERCISE), host, false);
  const { recordings, solutions } = lessons.get("01-shapes").en.blocks.at(-1);
  expect([recordings.length > 0, solutions]).toEqual([true, []]);
});

test.each([
  [{ "double/examples.txt": "doubleUp(2) -> 5" }, /solution\.ts: .*should return `5`/],
  [{ "double/examples.txt": "\ndoubleUp 2" }, /examples\.txt:2: `doubleUp 2` is not a call/],
  [{ "double/examples.txt": "triple(2)" }, /solution\.ts: .*function named `triple`/],
  [
    { "double/solution.ts": "function doubleUp() {}", "double/examples.txt": "doubleUp(1)" },
    /examples\.txt: .*returns nothing/,
  ],
  [{ "double/example.txt": "doubleUp(2)" }, /example\.txt: must be named examples\.txt/],
  [{ "polygon/examples.txt": "f()" }, /examples\.txt: is not used, since there is a check\.ts/],
])("%j is a fault", async (changes, fault) => {
  expect(await faultsWith(changes)).toMatch(fault);
});
