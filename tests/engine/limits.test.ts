import { expect, test } from "vitest";
import { segmentsOf } from "../../src/trace/ink.ts";
import { LIMITS } from "../../src/trace/limits.ts";
import { run } from "../support/sketch.ts";

// An end at "limit.clock" would mean that some work escaped the budget.
test.each([
  ["while (true) {}", "steps"],
  ["for (;;) { try { for (;;) continue; } catch {} finally { continue; } }", "steps"],
  ["while (true) try { missing; } catch {}", "steps"],
  ["function f(n) { return n < 2 ? n : f(n - 1) + f(n - 2); } f(60);", "work"],
  ["function* g() { while (true) yield 1; } for (const x of g());", "steps"],
  ["penup(); while (true) circle(50);", "marks"],
  ['while (true) print("again");', "printing"],
  ['while (true) write("again");', "steps"],
  ['while (true) { pencolor("red"); pencolor("blue"); }', "steps"],
  ['for (let i = 0; ; i++) param("p" + i, 1);', "controls"],
  [
    "const q = [[0, 0]]; while (q.length) { const [r, c] = q.shift(); q.push([r + 1, c], [r, c + 1]); }",
    "steps",
  ],
  ['let s = ""; while (s[s.length - 1] !== "y") s += "x";', "steps"],
  ['const o = {}; for (let i = 0; ; i++) o["k" + i] = i;', "steps"],
  ["const a = []; for (let i = 0; ; i++) a[i * 100] = i;", "steps"],
  ["const a = []; for (let i = 0; ; i++) if (!a.includes([i, 0])) a.push([i, 0]);", "steps"],
  ["const a = []; while (true) a.push(new Array(1e6).fill(0));", "memory"],
  ["const a = []; while (true) a.push(new Float64Array(1e6));", "memory"],
  ["let a = [1]; while (true) a = a.concat(a);", "memory"],
  ["let a = [1]; while (true) a = [...a, ...a];", "memory"],
  ['let s = "x"; while (true) s += s;', "memory"],
  ['const f = (s) => f(s + s); try { f("x"); } catch {}', "memory"],
  ["let n = 3n; while (true) n *= n;", "memory"],
  ["Array.from({ length: 1e9 });", "memory"],
  ["Array(1e4).fill(Array(1e5).fill(0)).flat();", "memory"],
  ['"x".repeat(2e8).split("");', "memory"],
  ["const a = []; a.length = 1e9; [...a];", "memory"],
])("%s ends by itself", { tags: "slow" }, async (source, limit) => {
  const trace = await run(`forward(10);\n${source}\nprint("went on");`);
  expect(trace.problem.message.key).toBe(`limit.${limit}`);
  expect([trace.status, trace.line]).toEqual(["limit", 2]);
  expect(trace.printed).not.toContain("went on");
  expect(segmentsOf(trace)[0].to).toEqual([10, 0]);
});

const TEXT = 'const text = "abcdefg\\n".repeat(125000); let n = 0;';
const LIST = "const list = Array.from({ length: 50000 }, (_, i) => i); let n = 0;";

test.each([
  ['const o = {}; let n = 0; for (; n < 3e6; n++) o[n % 2 ? "a" : "b"] = n;', 3e6],
  [
    "const o = {}; let n = 0; for (; n < 1.3e6; n++) { o[-(n % 9)] = n; delete o[-(n % 9)]; }",
    1.3e6,
  ],
  [`${TEXT} for (let i = 0; i < text.length; i++) if (text.startsWith("\\n", i)) n++;`, 125000],
  [`${TEXT} for (let i = 0; (i = text.indexOf("\\n", i + 1)) > 0; ) n++;`, 125000],
  [`${TEXT} for (let i = 1e6; (i = text.lastIndexOf("\\n", i - 1)) > 0; ) n++;`, 125000],
  [`${TEXT} while (text.includes("g", n * 8)) n++;`, 125000],
  [`${LIST} while (list.length > 0) { list.shift(); n++; }`, 50000],
  [`${LIST} while (list.length > 0) { list.splice(0, 1); n++; }`, 50000],
  [`${LIST} for (; n < 2e5; n++) list.push(list.splice(-2, 1)[0]);`, 2e5],
  [`${LIST} for (const i of list) if (list.includes(3) && list.indexOf(i, i) === i) n++;`, 50000],
  [`${LIST} for (; n < 50000; n++) list.fill(0, n, n + 2);`, 50000],
])("light work is not called endless: %s", async (source, count) => {
  const { printed, message } = await run(`${source} print(n);`);
  expect({ printed, message }).toEqual({ printed: [`${count}`], message: undefined });
});

const HEAVY = "list.fill(0);";

test.each([
  ["the outer of two", `while (true) {\n  for (let i = 0; i < 3; i++) ${HEAVY}\n}`, 2],
  ["the inner of two", `for (let i = 0; i < 3; i++) {\n  while (true) ${HEAVY}\n}`, 3],
  ["a do loop", `do {\n  for (let i = 0; i < 3; i++) ${HEAVY}\n} while (true);`, 4],
  ["a helper's caller", `function f() { for (const i of [1]) ${HEAVY} }\nwhile (true) f();`, 3],
])("blames the loop that does not end: %s", async (_, source, line) => {
  expect((await run(`const list = Array(1e4);\n${source}`)).line).toBe(line);
});

test("endless painting is not blamed on the turtle alone", async () => {
  const { message } = await run("makeBoard(2, 2);\nwhile (true) paint(0, 0);");
  expect(message).toContain("line 2 after 2,000,000 turtle moves or painted squares");
});

test("a long text that has stopped growing is cheap to read", async () => {
  const { printed } = await run(`let s = "", n = 0;
    for (let i = 0; i < 300000; i++) s += i % 2 ? "#" : " ";
    for (let i = 0; i < s.length; i++) if (s[i] === "#") n++;
    print(n);`);
  expect(printed).toEqual(["150000"]);
});

test("a limit falls on the same step each time", async () => {
  const source =
    "const list = Array(1e4); while (true) random.shuffle(list.slice(random.randint(9000, 9999)).concat(list).fill(0).slice(0, 9));";
  expect((await run(source)).steps.length).toBe((await run(source)).steps.length);
});

test("the stated number of lines can be printed, and a long one is cut", async () => {
  const trace = await run(
    `print("x".repeat(1e6)); for (let i = 1; i < ${LIMITS.printedLines}; i++) print(i);`,
  );
  expect([trace.status, trace.printed.length]).toEqual(["done", LIMITS.printedLines]);
  expect(trace.printed[0]).toBe(`${"x".repeat(LIMITS.printedLineLength)}…`);
});
