import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_FOLDER } from "../../src/course/package.ts";
import { asJson, fileWith, turtleMaze } from "./command.ts";

const COURSE = ["--course", join(PACKAGE_FOLDER, "tests/fixtures/tiny-course")];
const SOURCE = 'param("size", 1);\n[1].pop(0);\nprint(-1 % 4);';
const WARNINGS = [
  { line: 2, message: expect.stringContaining("shift") },
  { line: 3, message: expect.stringContaining("remainder") },
];

test("run gives warnings, and still succeeds", async () => {
  expect(await asJson("run", fileWith(SOURCE))).toMatchObject({ exit: 0, warnings: WARNINGS });
  expect(await turtleMaze("run", fileWith(SOURCE))).toMatchObject({
    stdout: "-1\n",
    stderr: expect.stringMatching(/:2:5: warning: .*shift.*\n.*:3:7: warning: /),
  });
});

test("check gives warnings beside a failure", async () => {
  const args = ["check", "one-line", fileWith(SOURCE), ...COURSE];
  expect(await asJson(...args)).toMatchObject({ passed: false, warnings: WARNINGS });
  expect((await turtleMaze(...args)).stdout).toMatch(/exactly one line[^]*:2:5: warning: /);
});
