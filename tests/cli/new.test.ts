import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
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
