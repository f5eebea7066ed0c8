import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { callsIn } from "../support/calls.ts";

const FUNCTIONS = 3;
const callee = fc.record({
  f: fc.nat(FUNCTIONS - 1),
  by: fc.integer({ min: 1, max: 2 }),
  copies: fc.boolean(),
});
const statement = fc.oneof(
  fc.record({ is: fc.constantFrom("shrink", "grow", "throw", "throw", "leave"), at: fc.nat(3) }),
  fc.record({ is: fc.constantFrom("call", "add", "try", "loop", "finally"), callee }),
  fc.record({ is: fc.constantFrom("call", "add", "try"), callee }),
);
const programs = fc.array(fc.array(statement, { minLength: 1, maxLength: 4 }), {
  minLength: FUNCTIONS,
  maxLength: FUNCTIONS,
});

/** `wrap` is put round each function, for the plain log. */
function inJavaScript(program, wrap = "") {
  function write({ is, at, callee: { f, by, copies } = {} }) {
    const call = `f${f}(n - ${by}, ${copies ? "[n]" : "list"})`;
    return {
      shrink: "n--;",
      grow: "if (list.length < 9) list.push(n);",
      throw: `if (n === ${at}) throw new Error("no");`,
      leave: `if (n === ${at}) return;`,
      call: `${call};`,
      add: `total += ${call} || 0;`,
      try: `try { ${call}; } catch { total++; }`,
      loop: `for (let i = 0; i < 2; i++) ${call};`,
      finally: `try { if (n === 2) return -1; } finally { ${call}; }`,
    }[is];
  }
  const functions = program.map(
    (body, i) => `const f${i} = ${wrap && `${wrap}("f${i}")`}((n, list) => {
      if (n <= 0) return list.length;
      let total = 0;
      ${body.map(write).join("\n")}
      return total;
    });`,
  );
  return `${functions.join("\n")}\nf0(3, []); f1(2, [7]);`;
}

function inPython(program) {
  function write({ is, at, callee: { f, by, copies } = {} }) {
    const call = `f${f}(n - ${by}, ${copies ? "[n]" : "cells"})`;
    return {
      shrink: "n -= 1",
      grow: "if len(cells) < 9: cells.append(n)",
      throw: `if n == ${at}: raise ValueError("no")`,
      leave: `if n == ${at}: return`,
      call,
      add: `total += ${call} or 0`,
      try: `try: ${call}\n  except ValueError: total += 1`,
      loop: `for i in range(2): ${call}`,
      finally: `try:\n    if n == 2: return -1\n  finally: ${call}`,
    }[is];
  }
  const functions = program.map((body, i) =>
    [
      `def f${i}(n, cells):`,
      "if n <= 0: return len(cells)",
      "total = 0",
      ...body.map(write),
      "return total",
    ].join("\n  "),
  );
  return `${functions.join("\n")}\nf0(3, [])\nf1(2, [7])`;
}

/** Runs the program as plain JavaScript, with none of our code. */
function plainLog(program, nothing) {
  const [log, open] = [[], [-1]];
  const logged = (name) => (body) => (n, list) => {
    const args = [`${n}`, `[${list.join(", ")}]`];
    const isRepeat = log.some((other) => other.name === name && `${other.args}` === `${args}`);
    const entry = { name, args, parent: open.at(-1), isRepeat, result: undefined, threw: true };
    open.push(log.push(entry) - 1);
    try {
      const result = body(n, list);
      Object.assign(entry, { result: `${result ?? nothing}`, threw: false });
      return result;
    } finally {
      open.pop();
    }
  };
  try {
    new Function("logged", inJavaScript(program, "logged"))(logged);
    return { log, status: "done" };
  } catch {
    return { log, status: "error" };
  }
}

test.each([
  ["typescript", (program) => inJavaScript(program), "undefined"],
  ["python", inPython, "None"],
])("in %s, the tree is a plain log of the same program", async (language, write, nothing) => {
  let [calls, throws] = [0, 0];
  const property = fc.asyncProperty(programs, async (program) => {
    const { log, status } = plainLog(program, nothing);
    const found = await callsIn(language, write(program));
    expect(found.trace.status).toBe(status);
    // The calls that an error ends the run in are left open, to be looked at.
    const isLeftOpen = (call) => found.tree.end[call] > found.trace.steps.length;
    const seen = found.calls.map((call, i) => ({ ...call, threw: call.threw || isLeftOpen(i) }));
    expect(seen).toMatchObject(log);
    calls += log.length;
    throws += log.filter(({ threw }) => threw).length;
  });
  await fc.assert(property, { seed: 14, numRuns: 60 });
  expect(calls).toBeGreaterThan(300);
  expect(throws).toBeGreaterThan(10);
});

describe("TypeScript's arguments", () => {
  test.each([
    ["function f(a, b = 2, ...c) {} f(1, undefined, 3, 4);", "f(1, 2, 3, 4)"],
    ["const f = ([head, ...tail], { x } = { x: 1, y: 2 }) => head; f([]);", "f([], {x: 1, y: 2})"],
    [
      "function f([a], b = a, ...[c]) { return f.length; } f([1, 2], undefined, 3);",
      "f([1, 2], 1, 3)",
    ],
    [`function f(s, t) {} f("", "a, b");`, `f("", "a, b")`],
    ["class A { constructor(n) {} } new A(1.5);", "A(1.5)"],
    ["function f(s) {} f(new Set([10n, null]));", "f(Set {10n, null})"],
    ["Array.prototype.push = Set.prototype.add = null; function f(a) {} f([{}]);", "f([{}])"],
  ])("%s", async (source, label) => {
    expect((await callsIn("typescript", source)).labels).toEqual([label]);
  });

  test("a function that takes its argument apart works as before", async () => {
    const source = `function sum([head, ...tail], extra = head) {
      return head === undefined ? sum.length : extra + sum(tail); } sum([5, 6]);`;
    const { calls } = await callsIn("typescript", source);
    expect(calls.map(({ result }) => result)).toEqual(["12", "7", "1"]);
  });
});

describe("Python's arguments", () => {
  test.each([
    ["def f(a, b=2, *c, d, **e): pass\nf(1, 2, 3, 4, d=5, z=6)", "f(1, 2, 3, 4, d=5, **{'z': 6})"],
    ["def f(*a, **k): pass\nf()", "f()"],
    ["def f(n): return lambda: n\nf(3)", "f(3)"],
    ["f = lambda n: n\nf(-2 ** 70)", "f(-1180591620717411303424)"],
    ["class A:\n  def go(self, n): pass\nA().go(A())", "go(<A object>)"],
    ["from functools import cache\n@cache\ndef f(g): pass\nf(f.__wrapped__)", "f(<function f>)"],
    ["def f(n): pass\nf(10 ** 5000)", `f(${"…".repeat(81)})`],
  ])("%s", async (source, label) => {
    expect((await callsIn("python", source)).labels).toEqual([label]);
  });

  test("a value is shown as repr shows it", async () => {
    const { calls, trace } = await callsIn(
      "python",
      `from collections import *
class Own:
    def __repr__(self): return "mine"
ring = [1]
ring.append(ring)
def f(value): return value
for value in [None, True, False, 0, -7, 2 ** 30, 1.0, 1e30, "it's", "迷宫", (1,), (), [], {}, set(), {9, 1},
        {2: [True], "k": {3: {4}}}, ring, deque([(0, 1)]), namedtuple("P", "x")(1), range(3), [Own()]]:
    print(repr(f(value)))`,
    );
    const shown = calls
      .filter(({ name }) => name === "f")
      .map(({ args, result }) => [...args, result]);
    expect(shown).toEqual(trace.output.map(({ text }) => [text, text]));
  });

  test("logging leaves the order of a set of objects as it was", async () => {
    const { calls, trace } = await callsIn(
      "python",
      `class Cell: pass
def grow(cells, n):
    cell = Cell()
    cell.n = n
    cells.add(cell)
    return grow(cells, n - 1) if n else [each.n for each in cells]
print(grow(set(), 15))`,
    );
    expect(calls[0].result).toBe(trace.output[0].text);
  });
});

test.each([
  [
    "typescript",
    "function* down(n) { yield n; if (n) yield* down(n - 1); } [...down(1)];",
    "undefined",
  ],
  ["python", "def down(n):\n  yield n\n  if n: yield from down(n - 1)\nlist(down(1))", "None"],
])(
  "in %s, each resumption of a generator is a call, and no repeat",
  async (language, source, nothing) => {
    const { calls } = await callsIn(language, source);
    expect(calls.slice(0, 3).map(({ args, result }) => `${args} ${result}`)).toEqual([
      "1 1",
      "1 0",
      "0 0",
    ]);
    expect(calls.at(-1).result).toBe(nothing);
    expect(calls.some(({ isRepeat }) => isRepeat)).toBe(false);
  },
);

test.each([
  ["typescript", "function f(a) {} const big = Array(99).fill(0); f(big); big[98] = 1; f(big);"],
  ["typescript", "class A { n = 0; next() { return this.n++; } } new A().next(); new A().next();"],
  ["python", "def f(a): pass\nf([0] * 99)\nf([0] * 98 + [1])"],
  ["python", "class A:\n  def go(self): pass\ndef f(a): a.go()\nf(A())\nf(A())"],
])("calls that only look alike are not repeats: %s %s", async (language, source) => {
  const { calls } = await callsIn(language, source);
  expect(calls.length).toBeGreaterThan(1);
  expect(calls.filter(({ isRepeat }) => isRepeat)).toEqual([]);
});

test.each([
  ["typescript", "function f(n) { f(n + 1); } f(0);"],
  ["python", "def f(n): f(n + 1)\nf(0)"],
])(
  "an endless recursion in %s is logged up to its limit",
  { tags: "slow" },
  async (language, source) => {
    const { calls, trace } = await callsIn(language, source);
    expect(trace.status).toBe("limit");
    expect(calls.at(-1)).toMatchObject({ args: ["299999"], result: undefined, isBase: false });
  },
);
