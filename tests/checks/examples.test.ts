import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { examplesCheck } from "../../src/checks/examples/check.ts";
import { readExamples } from "../../src/checks/examples/read.ts";
import { judge } from "../../src/checks/judge.ts";
import { sentenceFor } from "../../src/checks/wording.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { StudentError } from "../../src/messages/message.ts";
import { options } from "../support/calls.ts";
import { host } from "../support/sketch.ts";

describe("examples.txt", () => {
  const CLEAN = { name: "f", args: [[1, -2], "a b", true], result: null };

  test.each([
    'f([1, -2], "a b", true) -> null',
    "  f ( (1,-2), 'a b', True )  =>  None ;  # a comment\r\n\r\n// and another\r",
    "f（[1，−2,]，“a b”，true） → null",
    'f([1, -2], "a b", true) == null',
  ])("%j is read as it is meant", (text) => {
    expect(readExamples(text)).toEqual({ calls: [CLEAN], recursive: [] });
  });

  test("text in quotes is left as it is", () => {
    const text = "(True) -> # = // ;";
    const { calls } = readExamples(`f(${JSON.stringify(text)}) -> '${text}'`);
    expect(calls).toEqual([{ name: "f", args: [text], result: text }]);
  });

  test("any JSON comes through", () => {
    const property = fc.property(fc.array(fc.jsonValue()), fc.jsonValue(), (args, result) => {
      const line = `f(${args.map((each) => JSON.stringify(each))}) -> ${JSON.stringify(result)}`;
      fc.pre(line.length < 5000);
      const [call] = readExamples(line).calls;
      expect(JSON.stringify(call)).toBe(JSON.stringify({ name: "f", args, result }));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test.each([
    ["recursive: f", ["f"]],
    ["Recursive： f(), g", ["f", "g"]],
    ["recursive", [""]],
  ])("%j asks for recursion", (text, recursive) => {
    expect(readExamples(text)).toEqual({ calls: [], recursive });
  });

  test.each([
    ["f 3", "examples.notCall"],
    ["f(3) -> 1 -> 2", "examples.notCall"],
    ["f(3) 6", "examples.notCall"],
    ["f(3) ->", "examples.badValue"],
    ["f(n)", "examples.badValue"],
    ["f(1 + 2)", "examples.badValue"],
    ["f(3) -> abc", "examples.badValue"],
    [`f("${"a".repeat(5000)}")`, "examples.longLine"],
  ])("%.20s is refused on its line", (line, key) => {
    expect(() => readExamples(`f(1)\n${line}`)).toThrow(
      expect.objectContaining({ detail: { key, values: expect.objectContaining({ line: 2 }) } }),
    );
  });

  test("there is a limit to the calls", () => {
    expect(readExamples("f(1)\n".repeat(200)).calls).toHaveLength(200);
    expect(() => readExamples("f(1)\n".repeat(201))).toThrow(/at most 200/);
  });
});

const sketch = (source) =>
  prepareSketch(host, /^(def|from) /.test(source) ? "python" : "typescript", source, options);

async function verdictOn(examples, solution, student) {
  const check = examplesCheck(readExamples(examples));
  const { failure } = await judge(check, sketch(student), sketch(solution));
  return failure ? sentenceFor(failure, "en") : "passed";
}

describe("a recursive factorial", () => {
  const EXAMPLES = "factorial(0) -> 1\nfactorial(7)\nfactorial(25)\nrecursive: factorial";
  const SOLUTION = "def factorial(n): return n * factorial(n - 1) if n else 1";
  const LOOP = "let all = 1; for (let i = 2; i <= n; i++) all *= i; return all;";

  test.each([
    [SOLUTION, /^passed$/],
    ["const factorial = (n) => (n ? n * factorial(n - 1) : 1);", /^passed$/],
    ["const factorial = (n) => (n ? BigInt(n) * factorial(n - 1) : 1n);", /^passed$/],
    [
      "const f = (n, all) => (n ? f(n - 1, all * n) : all), factorial = (n) => f(n, 1);",
      /^passed$/,
    ],
    [
      `const part = (a, b) => (a >= b ? b || 1 : part(a, (a + b) >> 1) * part(((a + b) >> 1) + 1, b));
       const factorial = (n) => part(1, n);`,
      /^passed$/,
    ],
    [
      "const memo = [1], factorial = (n) => (memo[n] ??= n * factorial(n - 1)); factorial(30);",
      /^passed$/,
    ],
    [`function factorial(n) { ${LOOP} }`, /without recursion/],
    [
      `const f = (n) => n && f(n - 1); f(9); function factorial(n) { ${LOOP} }`,
      /without recursion/,
    ],
    [`const f = (n) => n && f(n - 1); function factorial(n) { f(2); ${LOOP} }`, /no deeper/],
    [
      "const factorial = (n) => (n > 1 ? n * factorial(n - 1) : n);",
      /`factorial\(0\)` should return `1`/,
    ],
    ["def factorial(n): return n * factorial(n - 1) + (n == 7) if n else 1", /`5040`.*`5041`/],
    [`${SOLUTION}\nprint(factorial(int(input("n? "))))`, /^passed$/],
    [`function factorial(n) { if (n) factorial(0); ${LOOP} }`, /no deeper/],
    ["def factorial(n): print(1)", /returns nothing/],
    ["print(1);", /function named `factorial`/],
  ])("%s", async (student, verdict) => {
    expect(await verdictOn(EXAMPLES, SOLUTION, student)).toMatch(verdict);
  });
});

test.each([
  ["def f(): return {'a': (1, 2.0)}", "const f = () => ({ a: [1, 2] });", true],
  ["def f(): return {1: 2}", "const f = () => ({ 1: 2 });", true],
  ["def f(): return {1, 2}", "const f = () => new Set([2, 1]);", true],
  ["def f(): return 0.3", "const f = () => 0.1 + 0.2;", true],
  ["def f(): return 0", "const f = () => -0;", true],
  ["def f(): return {'a': 1}", "const f = () => ({ a: 2 });", false],
  ["def f(): return {'a': 1}", "const f = () => ({ a: 1, b: 1 });", false],
  ["def f(): return {}", "const f = () => [];", false],
  ["def f(): return [1, 2]", "const f = () => [2, 1];", false],
  ["def f(): return 0.3", "const f = () => 0.3001;", false],
  ["def f(): return 10 ** 15", "const f = () => 1e15 + 1;", false],
  ["def f(): return 1", 'const f = () => "1";', false],
  ["def f(): return False", "const f = () => 0;", false],
])("the result of %s is that of %s: %s", async (solution, student, isSame) => {
  expect((await verdictOn("f()", solution, student)) === "passed").toBe(isSame);
});

test.each(["count_up(2)", "countUp(2)"])("%s serves both languages", async (examples) => {
  const sketches = ["def count_up(n): return n + 1", "const countUp = (n) => n + 1;"];
  expect(await verdictOn(examples, ...sketches)).toBe("passed");
  expect(await verdictOn(examples, ...sketches.reverse())).toBe("passed");
});

test("without calls, the picture is judged, and can require recursion", async () => {
  const solution = "function side(n) { if (n) { forward(9); left(90); side(n - 1); } } side(4);";
  const loop = (sides) => `for (let i = 0; i < ${sides}; i++) { forward(9); left(90); }`;
  expect(await verdictOn("recursive", solution, solution)).toBe("passed");
  expect(await verdictOn("recursive: side", solution, solution)).toBe("passed");
  expect(await verdictOn("", solution, loop(4))).toBe("passed");
  expect(await verdictOn("recursive", solution, loop(4))).toMatch(/no function here calls itself/);
  expect(await verdictOn("", solution, `pencolor("white"); ${loop(4)}`)).toMatch(/cannot be seen/);
  expect(await verdictOn("", solution, `pencolor("red"); ${loop(4)}`)).toBe("passed");
  expect(await verdictOn("recursive", solution, loop(3))).toMatch(/is missing/);
});

test("examples of a function that returns nothing would pass anything, and give no verdict", async () => {
  const verdict = verdictOn("f(3)", "function f(n) { print(n); }", "function f() {}");
  await expect(verdict).rejects.toThrow(StudentError);
});
