import { resolve } from "node:path";
import { constants, createContext, Script } from "node:vm";
import runtimes from "virtual:runtimes";
import { expect, test } from "vitest";
import { compile } from "../../../src/languages/typescript/compiler/compile.ts";
import { findExercises } from "../../../src/course/files.ts";
import { readText } from "../../../src/course/package.ts";
import { WARM_UP_SKETCH } from "../../../src/languages/typescript/warm-up.ts";
import { host } from "../../support/sketch.ts";

const script = new Script(runtimes.typescript);

/** Starts a worker's script in this thread. Returns a function that gives it an order. */
function startWorker() {
  let answer;
  const port = { postMessage: (data) => (answer = structuredClone(data)), start() {} };
  script.runInContext(createContext(constants.DONT_CONTEXTIFY))(port);
  return (data) => (port.onmessage({ data }), answer);
}

function seriesOf(source) {
  const { program } = compile(source);
  const ask = startWorker();
  let runs = 0;
  return {
    next: (inputs = {}, probes?) =>
      ask({ is: runs++ ? "later" : "first", request: { program, inputs, probes } }),
    fresh: (inputs = {}, probes?) =>
      startWorker()({ is: "lone", request: { program, inputs, probes } }),
  };
}

/** Comparing millions of steps one by one would be slow. */
const digest = ({ steps, marks, ...rest }) => ({
  ...rest,
  columns: [steps, ...Object.values(marks)].map((column) =>
    Buffer.from(column.buffer, 0, column.byteLength).toString("base64"),
  ),
});

function expectLikeFresh(source, probes?) {
  const { next, fresh } = seriesOf(source);
  next({ seed: 5 }, probes);
  expect(digest(next({ seed: 6 }, probes))).toEqual(digest(fresh({ seed: 6 }, probes)));
}

test.each([...findExercises(resolve("lessons"))])(
  "%s runs a second time as in a fresh realm",
  (_id, folder) => expectLikeFresh(readText(`${folder}/solution.ts`)),
);

test.each([
  ["a variable", "var seen; print(seen); seen = 1;"],
  ["its turtle", 'print(pos(), pencolor(), Math.random()); forward(9); pencolor("red");'],
  [
    "a field on its names",
    "print(forward.x, random.x, Turtle.prototype.x); forward.x = random.x = Turtle.prototype.x = 1;",
  ],
  ["a replaced method", "print([1].map(String)); Array.prototype.map = () => 0;"],
  ["the last match", 'print(RegExp.$1); /(a)/.test("a");'],
  [
    "an error",
    "function f(n) { if (n) f(n - 1); else throw new Error(`${Math.random()}`); } f(3);",
  ],
  ["a used-up budget", "const all = {}; for (let i = 0; ; i++) all[`${i % 9}`] = Array(99);"],
  ["a run-time check's allowance", "for (let i = 0; i < 40; i++) Array(100).fill(1).sort(); "],
  ["a question", 'print("asking"); input("Name?");'],
])("nothing is left of %s", (_what, source) => expectLikeFresh(source));

test("a warm-up runs to its end, and nothing is left of it", async () => {
  const warmUp = compile(WARM_UP_SKETCH).program;
  expect((await host({ program: warmUp, inputs: {} })).status).toBe("done");

  const { program } =
    compile(`print(pos(), Math.random(), typeof seen, param("side", 1), String(dig));
    function dig(n) { try { dig(n.n.n); } catch { print(Object.getOwnPropertyNames(globalThis).length); } }
    dig(1); makeBoard(2, 2); paint(0, 0); foward(1);`);
  const [warm, cold] = [startWorker(), startWorker()];
  warm({ is: "warm-up", program: warmUp });
  const traceIn = (ask) => digest(ask({ is: "lone", request: { program, inputs: {} } }));
  expect(traceIn(warm)).toEqual(traceIn(cold));
});

test("nothing is left of a probe's calls", () =>
  expectLikeFresh("let n = 0; const f = () => ++n;", [{ call: "f", args: [] }, { read: "n" }]));

test.each([
  "globalThis.kept = 1;",
  "Array.prototype.shuffle = function () {};",
  "Object.prototype.get = 1;",
  'Object.defineProperty(Array.prototype, "last", { get() {} });',
  "Math.max.kept = 1;",
  "delete Reflect.ownKeys;",
  "Reflect.getPrototypeOf = () => { while (true); };",
  "Date.prototype.getTime = () => 0;",
  "Object.freeze(Math);",
  "Object.setPrototypeOf(JSON, { kept: 1 });",
  "Error.stackTraceLimit = 0;",
  'Object.defineProperty(globalThis, "forward", { configurable: false });',
  "Object.getPrototypeOf([].values()).kept = 1;",
  "function* own() {} Object.getPrototypeOf(own()).kept = 1;",
  "Math.TAU = 6.28;",
  "const maths = Math; maths.kept = 1;",
  "Object.assign(Math, { kept: 1 });",
  "[].__proto__.kept = 1;",
  "try { forward(); } catch (error) { error.constructor.kept = 1; }",
])("a realm is not used again after %s", (source) => {
  const { next } = seriesOf(source);
  expect(next().status).toBe("done");
  expect(next()).toBe("dirty");
});
