import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_FOLDER } from "../../src/course/package.ts";
import { checkThat, courseWith } from "../course/own-course.ts";
import { asJson, fileWith, turtleMaze } from "./command.ts";

const COURSE = ["--course", join(PACKAGE_FOLDER, "tests/fixtures/tiny-course")];

test.each([
  ['forward(param("size", 1));', { exit: 0, passed: true, goals: [{ state: "met" }] }, /./],
  [
    'circle(param("size", 1));',
    { exit: 1, passed: false, goals: [{ state: "failed" }] },
    /exactly one line/,
  ],
  ["\noops;", { exit: 1, passed: false, line: 2 }, /`oops` is not defined/],
])("check --json judges %j", async (source, verdict, words) => {
  const report = await asJson("check", "one-line", fileWith(source), ...COURSE);
  expect(report).toMatchObject({ ...verdict, message: expect.stringMatching(words) });
});

test("check judges a .py file as Python", async () => {
  const source = 'import turtle, turtlemaze\nturtle.fd(turtlemaze.param("size", 1))';
  const report = await asJson("check", "one-line", fileWith(source, "py"), ...COURSE);
  expect(report).toMatchObject({ exit: 0, passed: true });
});

test("check lists the goals and says what is wrong", async () => {
  const result = await turtleMaze("check", "one-line", fileWith('param("size", 1);'), ...COURSE);
  expect(result.status).toBe(1);
  expect(result.stdout).toMatch(/^✗ Draws one line\n.*Draw exactly one line/);
});

test("an unknown exercise is wrong usage, and the known ones are listed", async () => {
  const result = await turtleMaze("check", "two-lines", fileWith(""), ...COURSE);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("one-line") });
});

test("with no check.ts, a sketch must draw the solution's picture for the link's inputs", async () => {
  const course = courseWith({
    "lesson.md": (text) => text.replace("house/task.md", "$&?size=30"),
    "house/solution.ts": 'dot(param("size", 5));',
  });
  const check = (source) => asJson("check", "house", fileWith(source), "--course", course);
  expect(await check("dot(30);")).toMatchObject({ exit: 0, passed: true });
  expect(await check("dot(5);")).toMatchObject({
    exit: 1,
    message: expect.stringContaining("size 30"),
  });
});

test.each([
  [
    "polygon",
    { "polygon/check.ts": checkThat("for (const a = []; ; ) a.push(1);") },
    /check.ts: .* does not end/,
  ],
  ["house", { "house/solution.ts": "\noops();" }, /solution.ts:2: `oops`/],
])("a fault of the course in %s is not blamed on the sketch", async (id, changes, words) => {
  const result = await turtleMaze("check", id, fileWith(""), "--course", courseWith(changes));
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(words) });
});

test("all that a check prints is shown", async () => {
  const course = courseWith({
    "polygon/check.ts": checkThat("for (let i = 1; i <= 3; i++) console.log(i);"),
  });
  const { stdout } = await turtleMaze("check", "polygon", fileWith(""), "--course", course);
  expect(stdout).toMatch(/^1\n2\n3\n✓ Goal/);
});
