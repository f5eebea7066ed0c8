import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { sentenceFor } from "../../src/checks/wording.ts";
import { findExercises } from "../../src/course/files.ts";
import { loadCheck } from "../../src/course/load-check.ts";
import { readText } from "../../src/node/files.ts";
import { run, sketchOf } from "../support/sketch.ts";

const CHINESE = /\p{Script=Han}/u;

describe.each([...findExercises(resolve("lessons"))])("%s", (_id, folder) => {
  const read = (file) => readText(join(folder, file));
  const filesIn = (name) =>
    existsSync(join(folder, name))
      ? readdirSync(join(folder, name)).map((file) => `${name}/${file}`)
      : [];
  const solutions = readdirSync(folder).filter((file) => file.startsWith("solution"));

  let check;
  beforeAll(async () => (check = await loadCheck(folder)));
  const verdictOn = (file) => judge(check, sketchOf(read(file)), sketchOf(read("solution.ts")));

  test("ships another right solution, known mistakes and goals in both languages", () => {
    expect(filesIn("right").length).toBeGreaterThan(0);
    expect(filesIn("wrong").length).toBeGreaterThan(1);
    for (const { title } of check.goals) expect(title.zh).toMatch(CHINESE);
  });

  test("the starter runs and fails", async () => {
    expect(await run(read("starter.ts"))).toMatchObject({ status: "done" });
    expect((await verdictOn("starter.ts")).failure).toBeDefined();
  });

  test.each([...solutions, ...filesIn("right")])("%s passes", async (file) => {
    const { failure } = await verdictOn(file);
    expect(failure && sentenceFor(failure, "en")).toBeUndefined();
  });

  test.each(filesIn("wrong"))("%s gets its own message", async (file) => {
    const [, expected] = /^\/\/ expect: (.+)/.exec(read(file));
    const { failure } = await verdictOn(file);
    expect(failure ? sentenceFor(failure, "en") : "Passed").toContain(expected);
    expect(sentenceFor(failure, "zh")).toMatch(CHINESE);
  });
});
