import { expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { Run } from "../../src/checks/run.ts";
import { sentenceFor } from "../../src/checks/wording.ts";
import { prepareSketch } from "../../src/languages/sketch.ts";
import { options } from "../support/calls.ts";
import { host } from "../support/sketch.ts";

const probes = [0, 4].map((n) => ({ call: "sumTo", args: [n] }));
const sketchOf = (source) =>
  prepareSketch(host, /\bdef |lambda/.test(source) ? "python" : "typescript", source, options);

async function failureOf(source) {
  const test = async ({ run }) => void (await run({}, probes)).checkRecursion("sumTo");
  const sketch = sketchOf(source);
  const { failure } = await judge({ goals: [{ title: { en: "" }, test }] }, sketch, sketch);
  return failure && sentenceFor(failure, "en");
}

test.each([
  "function sumTo(n) { return n && n + sumTo(n - 1); }",
  "function sumTo(n) { const go = (i, all) => (i ? go(i - 1, all + i) : all); return go(n, 0); }",
  "const a = (n) => n && n + b(n - 1), b = (n) => n && n + a(n - 1), sumTo = a;",
  "const memo = [0]; function sumTo(n) { return (memo[n] ??= n + sumTo(n - 1)); } print(sumTo(9));",
  "def sum_to(n): return n and n + sum_to(n - 1)",
  "sum_to = lambda n: n and n + sum_to(n - 1)",
  "import functools\n@functools.cache\ndef sum_to(n): return n and n + sum_to(n - 1)\nsum_to(9)",
])("this is recursion: %s", async (source) => {
  expect(await failureOf(source)).toBeUndefined();
});

test.each([
  ["function sumTo(n) { let all = 0; while (n) all += n--; return all; }", "sumTo"],
  ["function sumTo(n) { return n > 99 ? n + sumTo(n - 1) : (n * (n + 1)) / 2; }", "sumTo"],
  ["function f(n) { if (n) f(n - 1); } f(3); const sumTo = (n) => (n * (n + 1)) / 2;", "sumTo"],
  [
    "const add = (a, b) => a + b; const sumTo = (n) => [1, 2, 3, 4].slice(0, n).reduce(add, 0);",
    "sumTo",
  ],
  ["def sum_to(n): return sum(range(n + 1))", "sum_to"],
])("this is not: %s", async (source, name) => {
  expect(await failureOf(source)).toContain(`\`${name}\` gets its answer without recursion`);
});

test.each([
  "function sumTo(n) { let all = n; if (n) [n - 1].forEach((less) => (all += sumTo(less))); return all; } sumTo(1);",
  "def sum_to(n): return n and n + sum(map(lambda less: sum_to(less), [n - 1]))\nsum_to(1)",
])("the run and each probe have their own count and depth: %s", async (source) => {
  const run = new Run({}, await sketchOf(source)({}, probes), probes);
  expect([run.calls, ...run.probeCalls].map(({ count, depth }) => [count, depth])).toEqual([
    [2, 2],
    [1, 1],
    [5, 5],
  ]);
});
