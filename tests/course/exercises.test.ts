import { describe, expect, test } from "vitest";
import { sentenceFor } from "../../src/checks/wording.ts";
import { filesOf } from "../../src/course/exercise-files.ts";
import { Faults } from "../../src/course/faults.ts";
import { findExercises } from "../../src/course/files.ts";
import { loadCheck } from "../../src/course/check/load.ts";
import { readMistakes } from "../../src/course/mistakes.ts";
import { sketchAt } from "../../src/course/running.ts";
import { verifyExercise, verifyLessons } from "../../src/course/verify.ts";
import { LANGUAGE_IDS, languageOfFile } from "../../src/languages/list.ts";
import { host, sketchOf } from "../support/sketch.ts";
import { FOREIGN } from "./foreign-words.ts";

const CHINESE = /\p{Script=Han}/u;

test("the lessons, with their examples, predictions, figures and starters, have no faults", async () => {
  const faults = new Faults();
  expect((await verifyLessons("lessons", host, faults)).size).toBeGreaterThan(100);
  faults.check();
});

describe.each(findExercises("lessons"))("%s", (_id, folder) => {
  const { starters, solutions, solution, right } = filesOf(folder);
  const mistakes = readMistakes(folder);

  test("ships another right solution, known mistakes and goals in both locales", async () => {
    expect(right.length).toBeGreaterThan(0);
    expect(new Set(mistakes.map(({ language }) => language))).toEqual(new Set(LANGUAGE_IDS));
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
      if (!failure) continue;
      const [en, zh] = ["en", "zh"].map((locale) => sentenceFor(failure, locale));
      expect(zh, path).toMatch(CHINESE);
      expect((en + zh).match(FOREIGN[language]), `${path}: ${en}`).toBeNull();
    }
  }

  test("each TypeScript sketch gets the verdict that it should, in both locales", () =>
    expectRightVerdicts("typescript"));

  test("so does each Python sketch", { tags: "slow" }, () => expectRightVerdicts("python"));
});
