import { describe, expect, test } from "vitest";
import { sentenceFor } from "../../src/checks/wording.ts";
import { filesOf } from "../../src/course/exercise-files.ts";
import { Faults } from "../../src/course/faults.ts";
import { findExercises } from "../../src/course/files.ts";
import { loadCheck } from "../../src/course/check/load.ts";
import { readMistakes } from "../../src/course/mistakes.ts";
import { sketchAt } from "../../src/course/running.ts";
import { verifyExercise, verifyLessons } from "../../src/course/verify.ts";
import { languageOfFile } from "../../src/languages/list.ts";
import { host, sketchOf } from "../support/sketch.ts";

const CHINESE = /\p{Script=Han}/u;

test("the lessons, with their examples, predictions, figures and starters, have no faults", async () => {
  const faults = new Faults();
  expect((await verifyLessons("lessons", host, faults)).size).toBeGreaterThan(100);
  faults.check();
});

describe.each(findExercises("lessons"))("%s", (_id, folder) => {
  const { starters, solutions, solution, right } = filesOf(folder);
  const mistakes = readMistakes(folder);
  const wrong = mistakes.map(({ path }) => path);

  test("ships another right solution, known mistakes and goals in both locales", async () => {
    expect(right.length).toBeGreaterThan(0);
    expect(wrong.length).toBeGreaterThan(1);
    for (const { path, expected } of mistakes) expect(expected, path).toMatch(/./);
    const { goals } = await (
      await loadCheck(folder)
    ).judge(sketchOf("oops"), sketchAt(solution, host, "en"));
    for (const { title } of goals) expect(title.zh).toMatch(CHINESE);
  });

  async function expectRightVerdicts(language) {
    const faults = new Faults();
    const judged = await verifyExercise(folder, host, faults, [language]);
    faults.check();
    const isInLanguage = (path) => languageOfFile(path) === language;
    const expected = [
      ...[...starters, ...solutions, ...right].filter(isInLanguage),
      ...mistakes.filter((each) => each.language === language).map(({ path }) => path),
    ];
    expect(new Set(judged.map(({ path }) => path))).toEqual(new Set(expected));
    for (const { path, failure } of judged) {
      if (failure) expect(sentenceFor(failure, "zh"), path).toMatch(CHINESE);
    }
  }

  test("each TypeScript sketch gets the verdict that it should, in both locales", () =>
    expectRightVerdicts("typescript"));

  test("so does each Python sketch", { tags: "slow" }, () => expectRightVerdicts("python"));
});
