import { basename } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { featuresOf, findLikenesses } from "../../src/classroom/likeness.ts";
import { filesOf } from "../../src/course/exercise-files.ts";
import { findExercises, readSketch } from "../../src/course/files.ts";
import { loadParser } from "../../src/languages/highlight.ts";
import { languageOfFile } from "../../src/languages/list.ts";

beforeAll(() => loadParser("python"));

const python = (code) => featuresOf({ language: "python", code });

/** For each answer: "solution", the classmates that it is like, or nothing. */
function likenessesOf(starter, solution, codes, sawSolution = false, hints = []) {
  const answers = codes.map((code, owner) => ({ owner, features: python(code), sawSolution }));
  const found = findLikenesses(answers, {
    given: [python(starter)],
    hints: hints.map(python),
    solutions: [python(solution)],
  });
  return codes.map((_, i) =>
    found.get(i)?.solution === 0 ? "solution" : found.get(i)?.classmates,
  );
}

describe("a short answer", () => {
  const STARTER = "def factorial(n):\n    pass";
  const SOLUTION =
    "def factorial(n):\n    if n == 0:\n        return 1\n    return n * factorial(n - 1)";
  const OTHER = "def factorial(n):\n    return 1 if n < 2 else factorial(n - 1) * n";
  const NOTED = `# multiply by the one below until nothing is left\n${OTHER}`;

  test("proves nothing by being the same", () => {
    const codes = [SOLUTION, SOLUTION, OTHER, OTHER];
    expect(likenessesOf(STARTER, SOLUTION, codes, true)).toEqual(codes.map(() => undefined));
  });

  test("does when it has the same comment", () => {
    expect(likenessesOf(STARTER, SOLUTION, [NOTED, OTHER, NOTED])).toEqual([[2], undefined, [0]]);
    expect(likenessesOf(STARTER, NOTED, [NOTED, OTHER])).toEqual(["solution", undefined]);
  });

  test("does not when that comment was in the starter", () => {
    const starter = NOTED.replace(/return.*/, "pass");
    expect(likenessesOf(starter, SOLUTION, [NOTED, NOTED])).toEqual([undefined, undefined]);
  });
});

describe("a longer answer", () => {
  const STARTER = "def flatten(items):\n    pass";
  const SOLUTION = `def flatten(items):
    result = []
    for item in items:
        if isinstance(item, list):
            result.extend(flatten(item))
        else:
            result.append(item)
    return result`;
  const OWN = `def flatten(items):
    if len(items) == 0:
        return []
    head, tail = items[0], items[1:]
    if type(head) == list:
        return flatten(head) + flatten(tail)
    return [head] + flatten(tail)`;
  const DISGUISED = `# mine\n${OWN.replaceAll("head", "a").replaceAll("tail", "b").replaceAll(" + ", "+")}\n\n`;

  test("is found under other names, spacing and comments", () => {
    const natural = SOLUTION.replaceAll("result", "out").replace(/\bitem\b/g, "x");
    expect(likenessesOf(STARTER, SOLUTION, [OWN, natural, DISGUISED])).toEqual([
      [2],
      undefined,
      [0],
    ]);
  });

  test("is like the solution if the student saw it, and then no classmate is named", () => {
    expect(likenessesOf(STARTER, SOLUTION, [SOLUTION, SOLUTION, OWN], true)).toEqual([
      "solution",
      "solution",
      undefined,
    ]);
  });

  test("says nothing when a hint spells it out", () => {
    expect(likenessesOf(STARTER, SOLUTION, [OWN, DISGUISED], false, [OWN]).filter(Boolean)).toEqual(
      [],
    );
  });

  test("says nothing when much of the class has it, as after a lesson", () => {
    const codes = Array.from({ length: 6 }, (_, i) =>
      OWN.replaceAll("head", `first${i}`).replaceAll("tail", `rest${i}`),
    );
    expect(likenessesOf(STARTER, SOLUTION, codes).filter(Boolean)).toEqual([]);
  });
});

test("the course's right answers that were written another way are not like its solutions", () => {
  const featuresAt = (path) =>
    featuresOf({ language: languageOfFile(path), code: readSketch(path, "en") });
  const flagged = findExercises("lessons").flatMap(([, folder]) => {
    const { starters, solutions, right } = filesOf(folder);
    const answers = right
      .filter((path) => /right[\\/]/.test(path))
      .map((owner) => ({ owner, features: featuresAt(owner), sawSolution: true }));
    return [
      ...findLikenesses(answers, {
        given: starters.map(featuresAt),
        hints: [],
        solutions: solutions.map(featuresAt),
      }).keys(),
    ];
  });
  // This one is the solution with a line moved.
  expect(flagged.map((path) => basename(path))).toEqual(["stop-on-sight.ts"]);
});
