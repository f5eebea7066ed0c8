import { expect, test } from "vitest";
import { LIMITS } from "../../../src/trace/limits.ts";
import { run } from "../../support/sketch.ts";

/** Each defines `f(n)`, which recurses n times and returns n. */
const RECURSIONS = {
  plain: "function f(n) { return n && f(n - 1) + 1; }",
  mutual: "function f(n) { return n && g(n - 1) + 1; } function g(n) { return n && f(n - 1) + 1; }",
  arrow: "const f = (n: number): number => n && f(n - 1) + 1;",
  "named expression": "const f = function me(n) { return n && me(n - 1) + 1; };",
  method: "class A { m(n) { return n && this.m(n - 1) + 1; } } const f = (n) => new A().m(n);",
  "static method": "class A { static m(n) { return n && A.m(n - 1) + 1; } } const f = A.m;",
  "private method": `class A { #m(n) { return n && this.#m(n - 1) + 1; } f = (n) => this.#m(n); }
    const { f } = new A();`,
  "super method": `class A { m(n) { return n && this.m(n - 1) + 1; } }
    class B extends A { m(n) { return super.m(n); } } const f = (n) => new B().m(n);`,
  "object method": "const o = { m(n) { return n && o['m'](n - 1) + 1; } }; const f = o.m;",
  "method named like a built-in": "const o = { fill: (n) => n && o.fill(n - 1) + 1 }, f = o.fill;",
  closure: "function f(n) { const next = () => f(n - 1); return n && next() + 1; }",
  "callback parameter": "const via = (g, n) => g(n); const f = (n) => n && via(f, n - 1) + 1;",
  "table of functions": "const table = [(n) => n && table[0](n - 1) + 1]; const [f] = table;",
  forEach: "function f(n) { let r = 0; if (n) [n].forEach((k) => (r = f(k - 1) + 1)); return r; }",
  some: "function f(n) { let r = 0; if (n) [n].some((k) => (r = f(k - 1) + 1)); return r; }",
  every: "function f(n) { let r = 0; if (n) [n].every((k) => (r = f(k - 1) + 1)); return r; }",
  find: "function f(n) { return n && [n].find((k) => f(k - 1) >= 0); }",
  map: "function f(n) { return n && [n - 1].map(f)[0] + 1; }",
  reduce: "function f(n) { return n && [n].reduce((one, k) => f(k - 1) + one, 1); }",
  "Set forEach": "function f(n) { if (n) new Set([n - 1]).forEach(f); return n; }",
  "Map forEach": "function f(n) { if (n) new Map([[0, n - 1]]).forEach(f); return n; }",
  call: "function f(n) { return n && f.call(null, n - 1) + 1; }",
  apply: "function f(n) { return n && f.apply(null, [n - 1]) + 1; }",
  bind: "function f(n) { return n && f.bind(null, n - 1)() + 1; }",
  "optional call": "const o = { f }; function f(n) { return n && o?.f?.(n - 1) + 1; }",
  decorate: "function f(n) { return n && decorate(() => f(n - 1)) + 1; }",
  "try and finally": "function f(n) { try { return n && f(n - 1) + 1; } finally {} }",
  "yield*": `function* g(n) { yield n; if (n) yield* g(n - 1); }
    const f = (n) => [...g(n)].length - 1;`,
  "yield* through an iterable": `const list = (n) => ({
      *[Symbol.iterator]() { yield n; if (n) yield* list(n - 1); } });
    const f = (n) => [...list(n)].length - 1;`,
};

const LEVELS = 100_000;

test.each(Object.entries(RECURSIONS))("recurses on the heap: %s", async (_, source) => {
  const { printed, message } = await run(`${source}\nprint(f(${LEVELS}));`);
  expect({ printed, message }).toEqual({ printed: [`${LEVELS}`], message: undefined });
});

test.each([
  ["a function", "function f(n) { if (n > 1) f(n - 1); }", "f(N)"],
  ["forEach", "function f(n) { if (n > 1) [n - 1].forEach(f); }", "f(N)"],
  ["a generator", "function* f(n) { if (n > 1) yield* f(n - 1); }", "f(N).next()"],
])("the stated depth is exact for %s", { tags: "slow" }, async (_, definition, start) => {
  const statusAt = async (n) => (await run(`${definition}\n${start.replace("N", n)}`)).status;
  expect(await statusAt(LIMITS.depth)).toBe("done");
  expect(await statusAt(LIMITS.depth + 1)).toBe("limit");
});

test.each([
  ["a function", "f", "function f() {\n  forward(0); f();\n}\nf();"],
  ["a helper's caller", "f", "function f() {\n  g(); f();\n}\nfunction g() { left(1); }\nf();"],
  ["forEach", "f", "function f() {\n  [1].forEach(f);\n}\nf();"],
  ["a generator", "g", "function* g() {\n  yield 1; yield* g();\n}\nfor (const x of g());"],
  [
    "a loop over a generator",
    "g",
    "function* g() {\n  for (const x of g()) yield x;\n}\n[...g()];",
  ],
  ["a constructor", "A", "class A { constructor() {\n  this.next = new A();\n} }\nnew A();"],
  ["a getter", "x", "const o = { get x() {\n  return this.x;\n} };\no.x;"],
  ["a setter", "x", "class A { set x(v) {\n  this.x = v;\n} }\nnew A().x = 1;"],
  ["sort", "f", "function f() {\n  [1, 2].sort(f);\n}\nf();"],
  ["toString", "toString", "const o = { toString() {\n  return `${this}`;\n} };\nString(o);"],
  ["a catch", "f", "function f() {\n  try { f(); } catch { f(); }\n}\nf();"],
  ["a finally", "f", "function f() {\n  try { f(); } finally { return; }\n}\nf();"],
  ["a caught getter", "x", "const o = { get x() {\n  try { o.x; } catch {}\n} };\no.x;"],
])("endless recursion through %s is a limit on its line", async (_, name, source) => {
  const trace = await run(`${source}\nprint("went on");`);
  expect(trace).toMatchObject({ status: "limit", line: 2, printed: [] });
  expect(trace.message).toContain(`\`${name}\` keeps calling itself on line 2`);
});

test("spreading a huge list is not mistaken for a recursion", async () => {
  const trace = await run("const list = Array(1e6).fill(1);\nMath.max(...list);");
  expect(trace).toMatchObject({ status: "limit", line: 2 });
  expect(trace.problem.message.key).toBe("limit.stack");
});
