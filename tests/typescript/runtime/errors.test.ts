import { describe, expect, test } from "vitest";
import { translate } from "../../../src/messages/message.ts";
import { framesAt } from "../../../src/trace/calls.ts";
import { run } from "../../support/sketch.ts";

const CONTEXTS = {
  "at the top level": (body) => `const id = (x) => x;\n${body}`,
  "in a callback": (body) => `const id = (x) => x; [1].forEach(() => {\n${body}\n});`,
  "deep in a recursion": (body) => `const id = (x, n = 1) => (n ? id(x, 0) : x);
    function dive(depth) { if (depth) return dive(depth - 1);\n${body}\n}\ndive(20_000);`,
  "with CRLF line ends": (body) => `const id = (x) => x;\n\n${body}`.replaceAll("\n", "\r\n"),
};

/** `▸` marks where the error must point. */
const MISTAKES = [
  ["const n: Array<number> = [1 as number, ▸missing];", "`missing` is not defined"],
  ['const s = "迷宫😀" + ▸missing;', "`missing` is not defined"],
  ["const s = `a\nb${▸missing}`;", "`missing` is not defined"],
  ["print(1,\n  id(2),\n  ▸missing);", "`missing` is not defined"],
  ["▸forwrd(10);", "`forwrd` is not defined"],
  ["print(▸late); let late;", "`late` is used before"],
  ["const c = 1; ▸c = 2;", "changes a constant: `c`"],
  ["▸width = 5;", "`width` is read-only"],
  ["▸Map = [];", "`Map` is read-only"],
  ["const o = Object.freeze({ width: 1 }); ▸o.width = 2;", "read only property 'width'"],
  ["const g: number[][] = [[1]]; print(▸g[1][0]);", "Index 1 is outside `g`"],
  ["const g = [[1]], c = 0; ▸g[1][c] = 2;", "Index 1 is outside `g`"],
  ["const row = [0]; ▸row[0][1] = 1;", "stores into something that cannot be", "on the line"],
  ["const o = { a: null }; o.a.▸b;", "`o.a.b` looks inside something that is `null`"],
  ["const o = { a: null }; o.a.▸b(id(1));", "`o.a.b` looks inside"],
  ["tt.▸forwrd(id(1));", "`tt.forwrd` does not exist"],
  ["new Turtle().▸jump();", "`new Turtle().jump` is not a function"],
  ["const n = 5; ▸n(1);", "`n` is not a function"],
  ["[1]\n  .map(id)\n  .▸juggle(2);", "`juggle` is not a function"],
  ["const cell = 5; cell.▸forEach(id);", "`cell.forEach` is not a function"],
  ["[1].▸forEach(id(undefined));", "`[1].forEach` needs a function"],
  ["for (const x of ▸5) {}", "needs a list"],
  ["const n = 5; ▸new n();", "`new n()` needs a class"],
  ["const f = () => id(1); ▸new f();", "`new f()` needs a class"],
  ['const n: number = 1; ▸forward("far");', "`forward`"],
  ["tt.▸goto(id(NaN), 0);", "`goto`"],
  ['["nocolour"].▸forEach(pencolor);', "nocolour"],
  ["▸decorate(id(5));", "`decorate` needs a function"],
  ["▸[].reduce((a) => id(a));", "Reduce of empty array", "on the line"],
  ['JSON.▸parse("{");', "SyntaxError"],
  ["▸structuredClone({ id });", "can copy only data"],
  ["function* g() { ▸yield* 5; } g().next();", "needs a list"],
  ['▸throw new Error("no way");', "The sketch threw Error: no way"],
  ['▸throw new Error("too much recursion");', "The sketch threw Error: too much recursion"],
  ['▸throw id("text");', 'The sketch threw "text"'],
  ["▸throw { code: 1 };", "The sketch threw {code: 1}"],
  ["▸throw undefined;", "The sketch threw undefined"],
  ["try { ▸throw 1; } finally { id(2); }", "The sketch threw 1"],
  ["try { ▸missing; } catch (e) { throw e; }", "`missing` is not defined"],
  ["const throwDice = 1;\n▸throwDice();", "`throwDice` is not a function"],
  ["print(▸____);", "`____` is a blank"],
  ["▸setTimeout(id, 1);", "cannot use timers such as `setTimeout`"],
  ["new ▸Promise(id);", "cannot use `async`"],
  ['▸require("fs");', "cannot import"],
  ['▸alert("hi");', "Use `print(...)`"],
  ["▸document.title;", "cannot use `document`"],
];

describe.each(Object.entries(CONTEXTS))("an error %s", (_, wrap) => {
  test.each(MISTAKES)("points at %j", async (body, words, looseness) => {
    const marked = wrap(body);
    const before = marked.slice(0, marked.indexOf("▸")).split("\n");
    const trace = await run(marked.replace("▸", ""));
    expect(trace.message).toContain(words);
    expect(trace).toMatchObject({ status: "error", line: before.length });
    if (!looseness) expect(trace.column).toBe(before.at(-1).length + 1);
    expect(translate(trace.problem.message, "zh")).toMatch(/\p{Script=Han}/u);
  });

  test.each([
    "const [a] = id(5);",
    "const [a, ...b] = id(undefined);",
    "const { a } = id(undefined);",
    "const { a: { b }, ...c } = id({});",
    "print(...id(undefined));",
    "[...id(5)];",
    "[[1], 2].forEach(([a]) => id(a));",
    "id(id)()();",
    "id(5)`a`;",
    "id({})?.a.b();",
    "new (id({}).A)();",
    "class A extends id(() => id(1)) {}",
    "id.name = 1;",
    "(() => id(1)) in 5;",
    "new Map([id]).x.y;",
    "new Set(id);",
    "Symbol() + id(1);",
  ])("shows no compiled code, caught or not: %s", async (body) => {
    const caught = await run(wrap(`try { ${body} } catch (e) { print(e.message); }`));
    const uncaught = await run(wrap(body));
    expect(uncaught.line).toBe(wrap("▸").split("▸")[0].split("\n").length);
    expect(caught.printed).toHaveLength(1);
    expect(`${caught.printed} ${uncaught.message}`).not.toMatch(/\$_|yield|``/);
  });
});

test("a function turned into text shows no compiled code", async () => {
  const { printed } = await run(`function f() { f(); } class A { m() {} } function* g() {}
    print("" + f, \`\${A}\`, String(forward).length < 40, f, g());`);
  expect(printed).toEqual(["function f() { … } class A { … } true function f Generator {}"]);
});

test.each(["", "try {} finally {}"])(
  "a trace ends where it failed, with its calls open %s",
  async (more) => {
    const trace = await run(
      `function f(n) { forward(1); if (n) f(n - 1); else null.x; } f(3); ${more}`,
    );
    expect(framesAt(trace, trace.steps.length - 1)).toHaveLength(5);
    expect(trace.marks.kind.length).toBeGreaterThanOrEqual(4);
  },
);
