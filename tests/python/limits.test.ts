import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { segmentsOf } from "../../src/trace/ink.ts";
import { LIMITS } from "../../src/trace/limits.ts";
import { printed, run } from "./run.ts";

const DRAWN = "import functools, itertools, turtle; turtle.fd(9)\n";

async function expectStopped([, source, key, line]) {
  const trace = await run(DRAWN + source);
  expect([trace.status, trace.problem.message.key, trace.line]).toEqual(["limit", key, line]);
  expect([segmentsOf(trace).length, trace.printed]).toEqual([1, []]);
  expect(await printed("print('next')")).toEqual(["next"]);
}

const DEPTH = "limit.depthWithoutBoard";

describe("is stopped, named and keeps its drawing", () => {
  test.for([
    [
      "a recursion that catches everything",
      "def f():\n    try: f()\n    except: print('caught')\n    finally: print('finally')\nf()",
      DEPTH,
      3,
    ],
    [
      "a recursion through a cache",
      "@functools.cache\ndef f(n):\n    return f(n + 1)\nf(0)",
      DEPTH,
      4,
    ],
    ["a recursion through sum", "def f(n):\n    return sum(f(i) for i in [n])\nf(0)", DEPTH, 3],
    [
      "a recursion through a constructor",
      "class A:\n    def __init__(self):\n        A()\nA()",
      DEPTH,
      4,
    ],
    [
      "a list that doubles",
      "a = [0]\nwhile True:\n    try: a *= 2\n    except: pass",
      "limit.memory",
      4,
    ],
  ])("%s", expectStopped);

  test.for([
    [
      "a loop that catches everything",
      "while True:\n    try: 1 / 0\n    except: pass",
      "limit.steps",
      2,
    ],
    ["a comprehension", "\n[0 for _ in itertools.count() if False]", "limit.work", 3],
    ["a queue that only grows", "q = [0]\nwhile q:\n    q += [q.pop(0)] * 2", "limit.steps", 3],
    [
      "a path that is copied as it grows",
      "p = []\nwhile 1 not in p:\n    p = p + [0]",
      "limit.steps",
      3,
    ],
  ])("%s", { tags: "slow" }, expectStopped);
});

test("an endless print is stopped, whatever it catches", async () => {
  const { problem, output } = await run("while True:\n    try: print('x')\n    except: pass");
  expect([problem.message.key, output.length]).toEqual(["limit.printing", LIMITS.printedLines]);
});

test("a question that waits for its answer cannot be caught", async () => {
  const source =
    "while True:\n    try:\n        n = int(input())\n        break\n    except: print('again')\n    finally: print('tried')";
  const trace = await run(source, { answers: ["x"] });
  expect([trace.status, trace.printed]).toEqual(["needs-input", ["again", "tried"]]);
});

test("a sketch's own limit on recursion holds, as on a desktop", async () => {
  const { message, line } = await run("import sys\nsys.setrecursionlimit(99)\ndef f(): f()\nf()");
  expect([message, line]).toEqual([expect.stringContaining("RecursionError"), 3]);
});

test("an interpreter that dies keeps the drawing, and the next run works", async () => {
  const trace = await run(`${DRAWN}import os\nos.abort()`);
  expect([trace.problem.message.key, trace.line, segmentsOf(trace).length]).toEqual([
    "python.died",
    3,
    1,
  ]);
  expect(await printed("print('next')")).toEqual(["next"]);
});

test.each([
  ["long", "#".repeat(LIMITS.sourceLength + 1), "limit.source"],
  ["deep", `print(${"1 + ".repeat(20_000)}1)`, "limit.nesting"],
  ["many-stepped", "0;".repeat(70_000), "limit.statements"],
])("too %s a sketch is refused", { tags: "slow" }, async (_, source, key) => {
  expect((await run(source)).problem.message.key).toBe(key);
});

test("a 300×300 recursive maze finishes", { tags: "slow" }, async () => {
  const source = readFileSync("lessons/01-carve-a-maze/carve/solution.py", "utf8");
  const counted = `${source}print(sum(map(sum, visited)))`;
  expect(await printed(counted, { params: { rows: 300, cols: 300 } })).toEqual(["90000"]);
});
