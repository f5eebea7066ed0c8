import { expect, test } from "vitest";
import { checkOf, solutionOf } from "../../src/assignment/judging.ts";
import { review, withoutSolution } from "../../src/assignment/review.ts";
import { judge } from "../../src/checks/judge.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { options } from "../support/calls.ts";
import { host } from "../support/sketch.ts";
import { FACTORIAL } from "./samples.ts";

const drawing = (solution, more?) => ({
  ...FACTORIAL,
  ...{ language: "typescript", starter: "", examples: "", isRecursive: false, solution, ...more },
});

test.each([
  ["examples", FACTORIAL],
  ["picture", drawing("forward(9); print(1);")],
  ["lines", drawing("print(input());", { answers: "a" })],
])("a sound exercise is judged by its %s", async (judgedBy, assignment) => {
  const { fault, ...found } = await review(assignment, host, options);
  expect([fault, found.judgedBy]).toEqual([undefined, judgedBy]);
});

test.each([
  [{ solution: " " }, "solution", "author.noSolution"],
  [{ solution: "def factorial(n:" }, "solution", "author.solutionFails"],
  [
    { solution: "def factorial(n): return n * factorial(n - 1)" },
    "solution",
    "author.solutionFails",
  ],
  [{ solution: "from math import factorial" }, "solution", "author.solutionFails"],
  [{ examples: "factorial(3) -> 7" }, "solution", "author.solutionFails"],
  [{ examples: "fact(3)" }, "solution", "author.solutionFails"],
  [{ examples: "" }, "solution", "author.noResult"],
  [{ examples: "factorial 3" }, "examples", "author.badExample"],
  [
    { solution: "def factorial(n): print(n)", examples: "factorial(1)" },
    "examples",
    "examples.noResult",
  ],
  [{ solution: `${FACTORIAL.solution}input()` }, "answers", "author.needsAnswers"],
  [{ starter: FACTORIAL.solution }, "starter", "author.bad.starter"],
  [{ title: " " }, "title", "author.bad.title"],
  [{ task: "" }, "task", "author.bad.task"],
  [{ task: "a".repeat(20_001) }, "task", "author.tooLong"],
])("%.60j is refused", async (change, field, key) => {
  const { fault } = await review({ ...FACTORIAL, ...change }, host, options);
  expect([fault?.field, fault?.message.key]).toEqual([field, key]);
});

async function messageFor(assignment, code) {
  const student = prepareSketch(host, assignment.language, code, options);
  const { failure } = await judge(
    checkOf(assignment),
    student,
    solutionOf(assignment, host, options),
  );
  return failure?.message;
}

const LOOP = "def factorial(n):\n    all = 1\n    for i in range(n): all *= i + 1\n    return all";

test.each([
  [
    "results",
    FACTORIAL,
    ["def factorial(n): return 1", LOOP, `f = lambda n: n and f(n - 1)\n${LOOP} + f(1)`],
  ],
  [
    "lines, fills and colours",
    drawing(
      'bgcolor("navy"); color("red", "gold"); begin_fill(); circle(80); end_fill(); back(99);',
    ),
    [
      "circle(80); back(99);",
      'color("red", "gold"); begin_fill(); circle(80); end_fill(); back(99);',
    ],
  ],
  [
    "dots, words and stamps",
    drawing(
      'penup(); dot(30, "red"); forward(50); write("a\\"b"); left(33); shapesize(2, 3); stamp();',
    ),
    ['penup(); dot(30, "red"); forward(50); write("a\\"b"); left(33); stamp();'],
  ],
  [
    "what is left after erasing",
    drawing("forward(99); clear(); left(90); forward(50); decorate(() => circle(9));"),
    ["forward(99); left(90); forward(50);"],
  ],
  [
    "painted squares",
    drawing('makeBoard(3, 4); paint(1, 2, "red"); paint(0, 0); erase(0, 0);'),
    ['makeBoard(3, 4); paint(1, 2, "blue");'],
  ],
  [
    "printed lines",
    drawing("print(input(), 4 / 2, True, sep='\\n')", { language: "python", answers: "é\n" }),
    ["print(input(), 2, True, sep='\\n')"],
  ],
])("without its solution, %s get the same verdicts", async (_, assignment, wrong) => {
  const stripped = JSON.parse(JSON.stringify(await withoutSolution(assignment, host, options)));
  expect(stripped.solution).toBe("");
  expect(await messageFor(stripped, assignment.solution)).toBeUndefined();
  for (const code of wrong) {
    const words = await messageFor(assignment, code);
    expect(words, code).toBeDefined();
    expect(await messageFor(stripped, code)).toEqual(words);
  }
});

test("a recording has none of the solution's words", async () => {
  const solution =
    "function secret(n) { /* hush */ forward(n); if (n) secret(n - 9); } secret(18);";
  const stripped = await withoutSolution(drawing(solution), host, options);
  expect(JSON.stringify(stripped)).not.toMatch(/secret|hush|forward/);
});

test.each([
  drawing("const f = () => new Set([1]);", { examples: "f()" }),
  drawing("for (let i = 0; i < 30000; i++) { forward(100 + i / 999); left(91); }"),
])("what a recording cannot hold is not recorded wrongly", async (assignment) => {
  expect(await withoutSolution(assignment, host, options)).toBeUndefined();
});
