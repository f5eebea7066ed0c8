import { expect, test } from "vitest";
import { SKETCH_NAMES } from "../../../src/languages/typescript/warnings/sketch-names.ts";
import { translate } from "../../../src/messages/message.ts";
import { readTrace } from "../../../src/hosts/schema.ts";
import { run } from "../../support/sketch.ts";

const linesOf = ({ warnings }) => warnings.map(({ place }) => place.line);

test("warnings come in the source's order, once for each place", async () => {
  const trace = await run("const a = [1];\nfor (let i = 0; i < 9; i++) print(a[i]);\na.pop(0);");
  expect(linesOf(trace)).toEqual([2, 3]);
  expect(translate(trace.warnings[0].message, "en")).toMatch(/Index 1 .*`a`.* 0 to 0/);
});

test.each(["null.x;", "while (true) {}", "input();"])("warnings outlive %s", async (end) => {
  const trace = await run(`print(-1 % 4);\n${end}\n[].pop(0);`);
  expect(trace.status).not.toBe("done");
  expect(linesOf(trace)).toEqual([1, 3]);
});

test("`while (queue)` gets its warning, and its crash is explained", async () => {
  const trace = await run("const q = [[0, 0]];\nwhile (q) {\n const [r, c] = q.shift();\n}");
  expect(linesOf(trace)).toEqual([2]);
  expect(trace).toMatchObject({ line: 3, message: expect.stringContaining("`q` is empty") });
});

test("a pair given for two numbers is warned of, and the turtle refuses the result", async () => {
  const trace = await run("function px(r, c) { goto(c * 9, r * 9); }\npx([1, 2]);");
  expect(linesOf(trace)).toEqual([2]);
  expect(trace.message).toContain("`goto`");
});

test("a recursive call that leaves out the level is warned of, though it never ends", async () => {
  const trace = await run(`function edge(size, level) {
    if (level === 0) return;
    edge(size / 3);
    edge(size / 3, level - 1);
  }
  edge(90, 2);`);
  expect(trace.warnings).toMatchObject([{ place: { line: 3 }, message: { key: "type.tooFew" } }]);
});

test("only a sketch with a board is asked whether it marks cells", async () => {
  const endless = "function f() { f(); } f();";
  expect((await run(`makeBoard(2, 2); ${endless}`)).message).toContain("mark cells");
  expect((await run(endless)).message).toMatch(/Does it have a case that stops[^?]*\?$/);
});

test("a function that only a check calls is watched and explained too", async () => {
  const source = "const same = (a, b) => a === b;\nconst size = (a) => len(a);";
  const trace = await run(source, {}, [
    {
      call: "same",
      args: [
        [1, 2],
        [1, 2],
      ],
    },
    { call: "size", args: [[]] },
  ]);
  expect(linesOf(trace)).toEqual([1, 2]);
  expect(trace.readings[1].problem.message.key).toBe("warning.pythonName");
});

test("an error that was caught does not explain a later one", async () => {
  const trace = await run("const g = [], i = 1; try { g[i][0]; } catch {}\nnull.x;");
  expect(trace.problem.message.key).toBe("run.noObject");
});

test("watching calls no getter twice, and keeps the order of evaluation", async () => {
  const { printed } = await run(`const say = (x) => (print(String(x)), x);
    const o = { get a() { return say([1, 2]); } };
    print(o.a[say(0)] + 1); o.a[say(1)] = say(5); print(say([3]).includes(say(o).a), o.a === o.a);`);
  expect(printed.join("|")).toBe("1,2|0|2|1,2|1|5|3|[object Object]|1,2|1,2|1,2|false false");
});

test("the sandbox lets warnings and fixes through, but no malformed one", async () => {
  const source = "print(-1 % 4);\ntt.forwrd(1);";
  const trace = await run(source);
  const program = { source, sites: trace.sites };
  const { warnings, problem } = readTrace(trace, program);
  expect([warnings[0].fix, problem.fix]).toEqual([trace.warnings[0].fix, trace.problem.fix]);
  expect(problem.fix.changes).toHaveLength(1);
  warnings[0].fix.changes[0].to = 0;
  expect(readTrace({ ...trace, warnings }, program)).toBeUndefined();
});

test("the compiler knows every name that a sketch starts with", async () => {
  const { printed } = await run(
    "for (const n of Object.getOwnPropertyNames(globalThis)) print(n);",
  );
  expect(printed).toContain("forward");
  expect(printed.filter((name) => !SKETCH_NAMES.has(name))).toEqual([]);
});
