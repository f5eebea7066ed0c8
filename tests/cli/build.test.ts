import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, turtleMaze } from "./command.ts";

cpSync("tests/fixtures/tiny-course", join(folder, "course"), { recursive: true });
const build = (...args) => turtleMaze("build", "course", ...args);

test("a build replaces an earlier one whole, and leaves other files alone", async () => {
  await build("--out", "site");
  expect(readdirSync(join(folder, "site"))).toContain("turtle-maze-files");
  writeFileSync(join(folder, "site/CNAME"), "maze.example");
  expect(await build("--out", "site", "--single-file")).toMatchObject({ status: 0 });
  expect(readdirSync(join(folder, "site")).sort()).toEqual(["CNAME", "index.html"]);
});

test("a page that is not from a build is never written over", async () => {
  mkdirSync(join(folder, "home"));
  writeFileSync(join(folder, "home/index.html"), "mine");
  const result = await build("--out", "home");
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("not from a build") });
  expect(readFileSync(join(folder, "home/index.html"), "utf8")).toBe("mine");
});

test("a build says so when it falls back on the built-in course, and only then", async () => {
  // A folder that is refused spares the build itself.
  mkdirSync(join(folder, "taken"));
  writeFileSync(join(folder, "taken/index.html"), "mine");
  expect((await turtleMaze("build", "--out", "taken")).stdout).toContain("the built-in one");
  expect((await build("--out", "taken")).stdout).toBe("");
});

test("a course with a fault leaves the earlier build as it was", async () => {
  cpSync(join(folder, "course"), join(folder, "broken"), { recursive: true });
  await turtleMaze("build", "broken", "--out", "kept");
  const before = readdirSync(join(folder, "kept"), { recursive: true });
  writeFileSync(join(folder, "broken/01-lines/lesson.md"), "No title");
  const { status, stderr } = await turtleMaze("build", "broken", "--out", "kept");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: \S*lesson\.md: must begin.*\n$/);
  expect(readdirSync(join(folder, "kept"), { recursive: true })).toEqual(before);
});

test.each([
  [[], "--out"],
  [["--out", ".", "--no-solutions"], "holds the course and its solutions"],
  [["--out", "course/01-lines/lesson.md"], "cannot write to"],
])("build %j is wrong usage", async (args, words) => {
  expect(await build(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
