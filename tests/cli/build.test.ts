/** @module-tag slow */
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, turtleMaze } from "./command.ts";

cpSync("tests/fixtures/tiny-course", join(folder, "course"), { recursive: true });
symlinkSync(join(folder, "course"), join(folder, "link"), "junction");
const build = (...args) => turtleMaze("build", "course", ...args);

test("a build replaces an earlier one whole, and leaves other files alone", async () => {
  await build("--out", "site");
  expect(readdirSync(join(folder, "site"))).toContain("turtle-maze-files");
  writeFileSync(join(folder, "site/CNAME"), "maze.example");
  expect(await build("--out", "site", "--single-file")).toMatchObject({ status: 0 });
  expect(readdirSync(join(folder, "site")).sort()).toEqual(["CNAME", "index.html"]);
});

test("a teacher's own licenses.txt outlives a single file, and stops a site", async () => {
  const licences = join(folder, "drive/licenses.txt");
  await build("--out", "drive", "--single-file");
  writeFileSync(licences, "mine");
  expect(await build("--out", "drive", "--single-file")).toMatchObject({ status: 0 });
  const result = await build("--out", "drive");
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("licenses.txt") });
  expect(readFileSync(licences, "utf8")).toBe("mine");
});

test("a build without solutions warns of an earlier page that was renamed", async () => {
  mkdirSync(join(folder, "renamed"));
  cpSync("dist/app/index.html", join(folder, "renamed/迷宫.html"));
  writeFileSync(join(folder, "renamed/other.html"), "mine");
  const { stderr } = await build("--out", "renamed", "--no-solutions");
  expect(stderr).toMatch(/^warning: renamed.迷宫.html is from an earlier build.*\n$/);
});

test("the notices cover the fonts, and say how p5 is modified and where its source is", () => {
  for (const app of ["app", "app-whole"]) {
    const notices = readFileSync(`dist/${app}/licenses.txt`, "utf8");
    expect(notices.match(/^## @fontsource.* \(OFL-1.1\)$/gm)).toHaveLength(2);
    expect(notices.match(/SIL OPEN FONT LICENSE Version 1.1/g)).toHaveLength(2);
    expect(notices).toMatch(/^## p5 - (\S+) .*\n\n.* is modified.*\n.*p5\.js\/tree\/v\1\./m);
    expect(notices).toMatch(/^## typescript .*Apache-2.0/m);
  }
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
  [["--out", "link", "--no-solutions"], "holds the course and its solutions"],
  [["--out", "link/01-lines", "--no-solutions"], "holds the course and its solutions"],
  [["--out", "course/01-lines/lesson.md"], "cannot write to"],
])("build %j is wrong usage", async (args, words) => {
  expect(await build(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
