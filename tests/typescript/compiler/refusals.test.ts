import { expect, test } from "vitest";
import { translate } from "../../../src/messages/message.ts";
import { LIMITS } from "../../../src/trace/limits.ts";
import { run } from "../../support/sketch.ts";

test.each([
  ['import { x } from "y";', "run.noImports", 1],
  ['const m = import("y");', "run.noImports", 11],
  ['import fs = require("fs");', "run.noImports", 1],
  ["print(import.meta);", "run.noImports", 7],
  ["export function f() {}", "run.noExports", 1],
  ["export default 1;", "run.noExports", 1],
  ["namespace N { const a = 1; }", "run.noNamespaces", 1],
  ["async function f() {}", "run.noAsync", 1],
  ["const f = async () => 1;", "run.noAsync", 11],
  ["await sleep(1);", "run.noAsync", 1],
  ["for await (const x of []) {}", "run.noAsync", 1],
  ['let s: string = "open;', "syntax.openString", 17],
  ["/* open", "syntax.openComment", 1],
  ["let a: number; let a;", "syntax.declaredTwice", 20],
  ["forward 100", "syntax.runOn", 8],
  ["forward(1 2);", "syntax.expected", 11],
  ["let a = ;", "syntax.unexpected", 9],
  ["function f() {", "syntax.unclosed", 14],
  ["let a =", "syntax.endsEarly", 8],
  ["pensize(0.7size);", "syntax.nameAfterNumber", 12],
  ["left(090);", "syntax.leadingZero", 6],
  ["function f(a, a) {}", "syntax.sameParameter", 15],
  ["let new = 1;", "syntax.reservedWord", 5],
  ["let public = 1;", "syntax.reservedWord", 5],
  ["if (1) const a = 1;", "syntax.needsBraces", 8],
  ["print(-2 ** 2);", "syntax.signedPower", 8],
  ["print({ r = 1 });", "syntax.equalsInObject", 11],
  ["let a = / 2;", "syntax.straySlash", 10],
  ['print("C:\\users");', "syntax.backslash", 12],
  ["return 1;", "syntax.strayReturn", 1],
  ["[1].forEach(() => { break; });", "syntax.strayBreak", 21],
  ["const a;", "syntax.noValue", 8],
  ["if (1 = 2) {}", "syntax.badTarget", 5],
  ["print(/(/);", "syntax.badPattern", 7],
  ["forward（100）;", "syntax.punctuation", 8],
  ["print(“hi”);", "syntax.curlyQuote", 7],
  ["with (Math) {}", "syntax.other", 1],
])("refuses %s before anything runs", async (source, key, column) => {
  const trace = await run(`print("ran");\n${source}`);
  expect(trace).toMatchObject({ status: "error", printed: [], line: 2, column });
  expect(trace.problem.message.key).toBe(key);
  const chinese = translate(trace.problem.message, "zh").replace(/`[^`]*`/g, "");
  expect(chinese).not.toMatch(/[a-z]+ [a-z]+/i);
});

test.each([
  "import turtle\nturtle.forward(100)",
  "import turtle as tt\ntt.forward(100)",
  "from turtle import *\nforward(100)",
  "def square(size):\n    forward(size)",
  "for i in range(4):\n    forward(100)",
  "while True:\n    forward(1)",
  "if (x > 1):\n    forward(1)",
  "class Maze:\n    pass",
])("recognises pasted Python: %j", async (source) => {
  const trace = await run(`print("ran")\n${source}`);
  expect(trace).toMatchObject({ status: "error", printed: [], line: 2 });
  expect(trace.message).toContain("looks like Python");
});

test.each([
  ["too long", `//${"x".repeat(LIMITS.sourceLength)}`, "limit.source"],
  ["nested too deeply", `${"(".repeat(50_000)}1${")".repeat(50_000)}`, "limit.nesting"],
])("a sketch that is %s is past a limit", async (_, source, key) => {
  expect(await run(source)).toMatchObject({ status: "limit", problem: { message: { key } } });
});

test.each([
  "",
  "// nothing",
  "#!/usr/bin/env node\n1",
  "type A = 1;",
  "x++;\n".repeat(9_000) + "var x",
])("runs an odd but valid sketch (%#)", async (source) =>
  expect((await run(source)).status).toBe("done"),
);
