import { expect, test } from "vitest";
import { checkAnswers, checkDeepens } from "../../src/checks/answers.ts";
import { judge } from "../../src/checks/judge.ts";
import { sentenceFor } from "../../src/checks/wording.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { options } from "../support/calls.ts";
import { host } from "../support/sketch.ts";

const cases = [0, 2, 5].map((n) => [[n], Array.from({ length: n }, (_, i) => i + 1)]);

async function failureOf(source) {
  async function test(tools) {
    const explain = ({ outcome, call }) =>
      outcome === "endless" ? { en: `${call} is endless` } : undefined;
    const [, two, five] = await checkAnswers(tools, { name: "upTo", cases }, explain);
    checkDeepens(five.run, two.calls, five.calls);
  }
  const sketch = prepareSketch(
    host,
    source.startsWith("def") ? "python" : "typescript",
    source,
    options,
  );
  const { failure } = await judge({ goals: [{ title: { en: "" }, test }] }, sketch, sketch);
  return failure ? sentenceFor(failure, "en") : "passed";
}

test.each([
  ["const upTo = (n) => (n ? [...upTo(n - 1), BigInt(n)] : []);", /^passed$/],
  ["def up_to(n): return (*up_to(n - 1), n) if n else ()", /^passed$/],
  [
    "const upTo = (n) => (n ? [n, ...upTo(n - 1)] : []);",
    /^`upTo\(2\)` should return `\[1, 2]`, but yours returns `\[2, 1]`/,
  ],
  ["const upTo = (n) => (n ? [...upTo(n - 1), `${n}`] : []);", /yours returns `\["1", "2"]`/],
  ["def up_to(n): print([])", /^`up_to\(0\)` should return `\[]`, but yours returns nothing/],
  ["const upTo = (n) => (n ? upTo(n) : []);", /^upTo\(2\) is endless$/],
  ["const upTo = (n) => (n ? upTo(n) : []); upTo(9);", /keeps calling itself on line 1/],
  ["const upTo = (n) => (n ? oops : []);", /^Line 1: .*oops/],
  ["const other = 1;", /`upTo`/],
  ["input();", /input/],
  [
    "function upTo(n, again = true) { if (again) upTo(0, false); return Array.from({ length: n }, (_, i) => i + 1); }",
    /goes no deeper/,
  ],
])("%s gets %s", async (source, verdict) => {
  expect(await failureOf(source)).toMatch(verdict);
});
