import { expect, test } from "vitest";
import { checkThat, courseWith } from "../course/own-course.ts";
import { turtleMaze } from "./command.ts";

test("verify lists each fault, even a `fail` that nothing awaits, and exits with 1", async () => {
  const course = courseWith({
    "square.ts": "\noops();",
    "polygon/check.ts": checkThat('[1].forEach(async () => (await run()).fail({ en: "No" }));'),
  });
  const { status, stdout, stderr } = await turtleMaze("verify", course);
  expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  expect(stdout).toMatch(/^✗ .*check.ts: .*`await` missing\?\n✗ .*square.ts:2: .*\n\n2 faults in/);
});

test("a folder that is not there is wrong usage, and one with no lessons is a fault", async () => {
  expect(await turtleMaze("verify", "nowhere")).toMatchObject({ status: 2 });
  expect(await turtleMaze("verify", ".")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("no folder with a lesson.md"),
  });
});
