import { expect, test } from "vitest";
import { inspect, logCalls } from "../../src/languages/sketch.ts";
import { findCallsMade, withNumbers, writeStatement } from "../../src/trace/call-text.ts";
import { createCallCounter, findCurrentCall, TOP } from "../../src/trace/call-tree.ts";
import { findReturn, framesAt } from "../../src/trace/calls.ts";
import { canPreview } from "../../src/trace/ink.ts";
import { callsIn, finish, options } from "../support/calls.ts";
import { host, run } from "../support/sketch.ts";

const FIB = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }";

test("calls, repeats, base cases and open calls are counted as the run goes", async () => {
  const { trace, tree, marks } = await callsIn("typescript", `${FIB} fib(5);`);
  const count = createCallCounter(tree, marks);
  expect(count(0)).toEqual({ calls: 0, repeats: 0, baseCases: 0, open: 0 });
  expect(count(tree.start[14])).toEqual({ calls: 15, repeats: 9, baseCases: 7, open: 3 });
  expect(count(tree.end[14])).toEqual({ calls: 15, repeats: 9, baseCases: 8, open: 2 });
  expect(count(trace.steps.length)).toEqual({ calls: 15, repeats: 9, baseCases: 8, open: 0 });
  expect([tree.end[14], trace.steps.length].map((step) => findCurrentCall(tree, step))).toEqual([
    14,
    TOP,
  ]);
});

test("a return is found from its call, across blocks of steps", async () => {
  const { trace, tree } = await callsIn("typescript", `${FIB} fib(15);`);
  expect(Array.from(tree.start, (start) => findReturn(trace, start))).toEqual([...tree.end]);
});

const recursiveIn = async (source) => {
  const { labels, calls } = await callsIn("typescript", source, "recursive");
  return labels.map((label, i) => `${calls[i].parent}>${label}${calls[i].isBase ? " base" : ""}`);
};

test("helpers and callbacks are left out, and their calls go to the nearest that is shown", async () => {
  const source = `const less = (n) => n - 1;
    function walk(n) { if (n) [0].forEach(() => walk(less(n))); }
    function main() { walk(2); } main();`;
  expect(await recursiveIn(source)).toEqual(["-1>walk(2)", "0>walk(1)", "1>walk(0) base"]);
});

test("where nothing recurses, every call is shown and none is a base case", async () => {
  expect(await recursiveIn("function a() { b(1); } function b(n) {} a();")).toEqual([
    "-1>a()",
    "0>b(1)",
  ]);
});

test("a function that is open only once is shown if the recursion goes through it", async () => {
  const source = `const even = (n) => n === 0 || odd(n - 1), odd = (n) => n !== 0 && even(n - 1); even(2);`;
  expect(await recursiveIn(source)).toEqual(["-1>even(2)", "0>odd(1)", "1>even(0) base"]);
});

test("a base case may use another recursion, but may not throw", async () => {
  const source = `function stars(n) { if (n) stars(n - 1); }
    function down(n) { if (n) down(n - 1); else stars(1); } down(1);
    try { (function fall(n) { if (!n) throw 0; fall(n - 1); })(1); } catch {}`;
  expect((await recursiveIn(source)).filter((call) => call.endsWith("base"))).toEqual([
    "0>down(0) base",
    "2>stars(0) base",
  ]);
});

test("a run that goes another way the second time has no log", async () => {
  const first = await finish("typescript", `${FIB} fib(3); fib(1);`);
  expect(await logCalls(host, { ...first, source: `${FIB} fib(1); fib(3);` })).toBeUndefined();
});

/** The statement of the outermost call, or else of the sketch, where the sketch first prints. */
async function statementIn(language, source, depth = 1) {
  const finished = await finish(language, source);
  const { trace } = finished;
  const stopAt = trace.output[0].step;
  const frames = framesAt(trace, stopAt);
  const made = findCallsMade(trace, frames[depth], stopAt, frames[depth + 1]);
  const [steps, calls] = [frames.map(({ latest }) => latest), made.map(({ start }) => start)];
  const watch = { stopAt, steps, calls, opened: [], overlaid: [] };
  const { calls: log } = await inspect(host, finished, watch, options);
  const pieces = writeStatement(trace, source, frames[depth], made, log);
  return pieces.map(({ kind, text }) => (kind === "code" ? text : `<${kind} ${text}>`)).join("");
}

test.each([
  ["f(1) + f(n - 9)", "<answer 10> + <open f(0)>"],
  ["n < 0 ? f(5) : f(0) * f(2)", "n < 0 ? f(5) : <open f(0)> * f(2)"],
  ["f(f(1) - 10)", "<open f(0)>"],
  ["Math.max(\n  f(1),\n  f(...[0]),\n)", "Math.max( <answer 10>, <open f(0)>, )"],
  ["[1, 0].map(f)", "[1, 0].map(f)"],
  [`"🐢" + box.f(2) + box?.f(0)`, `"🐢" + <answer 20> + <open f(0)>`],
])("TypeScript's answers are written into %s", async (expression, written) => {
  const source = `function f(n) { if (n === 0) print(); return n * 10; } const box = { f };
    function main(n) { return ${expression}; } main(9);`;
  expect(await statementIn("typescript", source)).toBe(`return ${written};`);
});

test.each([
  ["f(1) + f(n - 9)", "<answer 10> + <open f(0)>"],
  ["f(5) if n < 0 else f(0) * f(2)", "f(5) if n < 0 else <open f(0)> * f(2)"],
  ["sum(f(i) for i in (2, 1, 0))", "sum(<open f(0)> for i in (2, 1, 0))"],
  ["list(map(f, [1, 0]))", "list(map(f, [1, 0]))"],
  [`"🐢" * f(1) + "迷" * f(0)`, `"🐢" * <answer 10> + "迷" * <open f(0)>`],
])("Python's answers are written into %s", async (expression, written) => {
  const source = `import functools
@functools.cache
def f(n):
    if n == 0: print()
    return n * 10
def main(n):
    return ${expression}
main(9)`;
  expect(await statementIn("python", source)).toBe(`return ${written}`);
});

test("a call waits with the arguments that it was given, in only the head of its statement", async () => {
  const source = `function down(n) { n--; print(); }\nif (down(3)) { // Never.\n  down(9);\n}`;
  expect(await statementIn("typescript", source, 0)).toBe("if (<open down(3)>) { // Never.");
});

test.each([
  ["return n * ", "return 4 * "],
  ["return (n - 1) // half + ", "return (4 - 1) // 0.5 + "],
  ["return minus ** n + text + ", "return minus ** 4 + text + "],
  ["return n-- * ", "return n-- * "],
  ["return box.n + ", "return box.n + "],
  ['return "n" + ', 'return "n" + '],
  ["return sum(n for n in ", "return sum(n for n in "],
  ["n = n + ", "n = n + "],
])("before an answer, %s is shown as %s", (text, shown) => {
  const variables = Object.entries({ n: "4", half: "0.5", minus: "-2", text: '"4"' });
  const pieces = [
    { kind: "code", text },
    { kind: "answer", text: "6" },
  ];
  const written = withNumbers(
    pieces,
    variables.map(([name, preview]) => ({ name, preview })),
  );
  expect(written.map((piece) => piece.text)).toEqual([shown, "6"]);
});

test.each([
  ["forward(9);", true],
  ["clear(); forward(9);", true],
  ["forward(9); clear(); forward(9);", false],
  ["clearstamp(stamp()); forward(9);", false],
  [`forward(9); pencolor("white"); back(9);`, false],
  [`makeBoard(3, 3); pencolor("white"); forward(9); forward(9);`, true],
  [`makeBoard(3, 3); paint(1, 1, "red"); erase(1, 1);`, false],
  ["print(1);", false],
])("the preview of %s is %s", async (source, isShown) => {
  const trace = await run(source);
  expect([trace.status, canPreview(trace)]).toEqual(["done", isShown]);
});
