import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFiles } from "../../src/course/package.ts";
import { readSettings } from "../../src/course/settings.ts";
import { fileWith, folder, turtleMaze } from "./command.ts";

const idOf = (course) => JSON.parse(readFileSync(join(folder, course, "course.json"), "utf8")).id;

test("new makes a course that passes verify, with an id of its own", async () => {
  const made = await turtleMaze("new", "year 9/海龟");
  expect(made).toMatchObject({ status: 0, stdout: expect.stringContaining('serve "year 9/海龟"') });
  expect(await turtleMaze("verify", "year 9/海龟")).toMatchObject({
    status: 0,
    stdout: "✓ No faults in 1 lesson, 2 exercises and 14 sketches.\n",
  });
  await turtleMaze("new", "year 10/海龟");
  expect(idOf("year 10/海龟")).not.toBe(idOf("year 9/海龟"));
});

test("new can copy the built-in course, whole but for its id", async () => {
  expect(await turtleMaze("new", "copy", "--from-built-in")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Start with ${join("copy", "course.md")}`),
  });
  const copy = join(folder, "copy");
  const textsIn = (course) =>
    Object.fromEntries([...readFiles(course)].map(([path, bytes]) => [path, String(bytes)]));
  expect(textsIn(copy)).toEqual({ ...textsIn("lessons"), "course.json": expect.any(String) });
  const original = readSettings("lessons");
  expect(readSettings(copy)).toEqual({ ...original, id: expect.stringMatching(/^[\w-]{36}$/) });

  const solution = "copy/01-carve-a-maze/carve/solution.ts";
  expect(await turtleMaze("check", "carve", solution, "--course", "copy")).toMatchObject({
    status: 0,
  });
});

test("new writes over nothing", async () => {
  const file = fileWith("mine");
  const before = readdirSync(folder);
  expect(await turtleMaze("new", ".")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not empty"),
  });
  expect(await turtleMaze("new", file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(file),
  });
  expect(readdirSync(folder)).toEqual(before);
});
