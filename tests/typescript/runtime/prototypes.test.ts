import { expect, test } from "vitest";
import { segmentsOf } from "../../../src/trace/ink.ts";
import { run } from "../../support/sketch.ts";

const SKETCH = `makeBoard(2, 2); givenRoute();
  function walk(n) { forward(param("far", 1)); if (n) walk(n - 1); return [n]; }
  walk(2); print(pickCell("goal"));`;

test.each([
  "Array.prototype.shuffle = function () { return random.shuffle(this); }; [1, 2].shuffle();",
  "Object.defineProperty(Array.prototype, 'last', { get() { return this[this.length - 1]; } });",
  "Object.prototype.size = function () { return Object.keys(this).length; };",
  "Object.prototype.get = function (key) { return this[key]; };",
  "String.prototype.format = function () { return this; };",
  "const same = (x, n = 1) => (n ? same(x, 0) : x); Array.prototype.push = function (...all) { for (const x of all) this[this.length] = same(x); return this.length; };",
  "Array.prototype.findLast = Array.prototype.reduce = function () { while (true); };",
  "Object.fromEntries = Object.entries = () => { throw 1; };",
  "Math.max = (a, b) => (a > b ? a : b); Math.min = (a, b) => (a < b ? a : b);",
])("a sketch still runs and fails properly after %s", async (change) => {
  const trace = await run(`${change}\n${SKETCH}`, {}, [{ call: "walk", args: [1] }]);
  expect(trace).toMatchObject({ status: "done", printed: ["[1, 1]"], readings: [{ value: [1] }] });
  expect(segmentsOf(trace)).toHaveLength(3);
  expect(await run(`${change}\nmissing;`)).toMatchObject({ status: "error", line: 2 });
});

test("a probe sees the sketch's own version of a built-in", async () => {
  const source = 'Array.prototype.map = () => "mine"; const f = () => [].map();';
  expect((await run(source, {}, [{ call: "f", args: [] }])).readings).toEqual([{ value: "mine" }]);
});

test("a method added to arrays reaches every array that the sketch is given", async () => {
  const source = `Array.prototype.size = function () { return this.length; }; makeBoard(1, 1);
    print([pos(), pickCell("start"), givenRoute(), loadMaze().exit, structuredClone([])].map((a) => a.size()));`;
  const { printed } = await run(source, { route: [[[]]], params: { start: [0, 0] } });
  expect(printed).toEqual(["[2, 2, 1, 2, 0]"]);
});

test("the next run starts afresh", async () => {
  await run("Array.prototype.shuffle = 1; globalThis.kept = 1;");
  expect((await run("print([].shuffle, typeof kept);")).printed).toEqual(["undefined undefined"]);
});
