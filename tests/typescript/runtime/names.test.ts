import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readMazeFile } from "../../../src/maze/file/read.ts";
import { segmentsOf } from "../../../src/trace/ink.ts";
import { LIMITS } from "../../../src/trace/limits.ts";
import { run } from "../../support/sketch.ts";

test.each([
  ['print("a", 1, true, null, undefined, 2n); print();', {}, ["a 1 true null undefined 2n", ""]],
  ['const a = [1]; print(a); a.push("b"); console.log(a);', {}, ["[1]", '[1, "b"]']],
  [
    "class P { x = 1; get y() { throw 1; } } print(new P(), { 'a b': {} });",
    {},
    ['P {x: 1} {"a b": {}}'],
  ],
  ["print(new Map([[1, new Set([2])]]), Uint8Array.of(3));", {}, ["Map {1 => Set {2}} [3]"]],
  [
    "const a = []; a.push(a); print(a, Object.create(null), Symbol('s'));",
    {},
    ["[[…]] {} Symbol(s)"],
  ],
  ['print(input("a?"), input());', { answers: ["1", ""] }, ["1 "]],
  ['print(param("n", 3), param("s", "x"), param("b", true));', {}, ["3 x true"]],
  [
    'print([param("n", 3), param("s", "x"), param("b", true), param("n", 9)]);',
    { params: { n: "４.5", s: 7, b: "off" } },
    ['[4.5, "7", false, 4.5]'],
  ],
  ['print(param("n", 3));', { params: { n: "many" }, lenient: true }, ["3"]],
  ['print(param("toString", 3));', { params: {} }, ["3"]],
  [
    "const { size, x0, y0 } = makeBoard(3, 5); print(x0 / size, y0 / size, pos());",
    {},
    ["-2 1 [0, 0]"],
  ],
  [
    'makeBoard(3, 5); print(pickCell("start"), pickCell("goal"), pickCell("key", [1, 2]));',
    {},
    ["[0, 0] [2, 4] [1, 2]"],
  ],
  [
    'makeBoard(3, 5); pickCell("start").pop(); print(pickCell("start"), pickCell("goal") instanceof Array);',
    { params: { start: "1,4", goal: [0, 1] } },
    ["[1, 4] true"],
  ],
  [
    "makeBoard(1, 2); givenRoute().pop(); print(givenRoute());",
    { route: [[[[0, 1]], [[0, 0]]]] },
    ["[[[[0, 1]], [[0, 0]]]]"],
  ],
  [
    "print(Math.random()); random.seed(42); print(Math.random());",
    { seed: 42 },
    ["0.6394267984578837", "0.6394267984578837"],
  ],
  ["print(random.random(), Math.random === random.random);", {}, ["0.13436424411240122 true"]],
  [
    `const a = [[1], new Map([[1, { b: new Set([2]) }]]), Uint8Array.of(3)]; a.push(a);
    const b = structuredClone(a); a[0].pop(); print(b, b[3] === b, b[0] instanceof Array);`,
    {},
    ["[[1], Map {1 => {b: Set {2}}}, [3], […]] true true"],
  ],
])("%s prints what it should", async (source, inputs, printed) => {
  expect(await run(source, inputs)).toMatchObject({ status: "done", printed });
});

test.each([
  ["param(5, 1);", {}, "run.controlName"],
  ['param("n", [1]);', {}, "run.paramDefault"],
  ['param("n", 1, 5);', {}, "run.paramOptions"],
  ['param("n", 1);', { params: { n: "" } }, "run.paramNumber"],
  ['param("b", true);', { params: { b: "maybe" } }, "run.paramSwitch"],
  ["makeBoard(0, 5);", {}, "run.boardSide"],
  ['makeBoard("5", 5);', {}, "run.boardSide"],
  ["makeBoard(2, 2); makeBoard(3, 3);", {}, "run.secondBoard"],
  ["givenRoute();", {}, "run.boardFirst"],
  ['pickCell("start");', {}, "run.boardFirst"],
  ['makeBoard(2, 2); pickCell("start");', { params: { start: "2,0" } }, "run.markerCell"],
  ["makeBoard(2, 2); givenRoute();", { route: [[[]]] }, "run.routeSize"],
])("%s is an error with %j", async (source, inputs, key) => {
  const trace = await run(`\n${source}`, inputs);
  expect(trace).toMatchObject({ status: "error", line: 2, problem: { message: { key } } });
});

test("a question without an answer stops the run, even inside try", async () => {
  const source = 'print(input("a?")); try { input("b?"); } catch { print("caught"); }';
  expect(await run(source, { answers: ["yes"] })).toMatchObject({
    status: "needs-input",
    printed: ["yes"],
    questions: [{ prompt: "a?", answer: "yes" }, { prompt: "b?" }],
  });
});

test("controls and scenery are in the trace, and are not ink", async () => {
  const trace = await run(
    'param("n", 2, { min: 1 }); makeBoard(2, 3); givenRoute(); pickCell("goal");',
  );
  expect(trace.params).toEqual([{ name: "n", value: 2, initial: 2, min: 1 }]);
  expect(trace).toMatchObject({
    board: { rows: 2, cols: 3 },
    markers: [{ name: "goal", cell: [1, 2] }],
  });
  expect([trace.given.length, segmentsOf(trace).length]).toEqual([6, 0]);
});

test("decorate marks what is drawn inside it, however it ends", async () => {
  const trace = await run(`fd(1); decorate(() => { decorate(() => fd(1)); fd(1); }); fd(1);
    try { decorate(() => { fd(1); throw 1; }); } catch {} fd(1);`);
  const decorative = segmentsOf(trace).map((segment) => segment.decorative);
  expect(decorative).toEqual([false, true, true, false, true, false]);
});

describe("givenRoute", () => {
  const mazes = readFileSync(
    new URL("../../fixtures/cpython/course.jsonl", import.meta.url),
    "utf8",
  )
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ kind }) => kind === "loop");

  test.each(mazes)(
    "is Python's $rows×$cols maze for seed $seed",
    async ({ rows, cols, seed, route }) => {
      const source = `makeBoard(${rows}, ${cols}); random.random(); const route = givenRoute();`;
      expect((await run(source, { seed }, [{ read: "route" }])).readings).toEqual([
        { value: route },
      ]);
    },
  );

  test("leaves the sketch's random numbers alone", async () => {
    const { printed } = await run(
      "makeBoard(5, 5); givenRoute(); loadMaze(); print(random.random());",
    );
    expect(printed).toEqual((await run("print(random.random());")).printed);
  });
});

test("loadMaze and mazeText show the same maze", async () => {
  const maze = readMazeFile((await run("print(mazeText());", { seed: 5 })).printed[0]);
  const source = `const { isRoad, ...facts } = loadMaze(), text = mazeText();
    const roads = [facts.entrance, [0, 0], [-1, 1], [1, -1], [1, 22], [21, 1], [1.5, 1]].map((at) => isRoad(...at));`;
  const { readings } = await run(
    source,
    { maze },
    ["facts", "roads", "text"].map((read) => ({ read })),
  );
  const [facts, roads, text] = readings.map(({ value }) => value);
  expect(facts).toEqual({ rows: 21, cols: 21, entrance: maze.entrance, exit: maze.exit });
  expect(roads).toEqual([true, false, false, false, false, false, false]);
  expect(readMazeFile(text)).toEqual(maze);
});

describe("probes", () => {
  const source = `const cells = new Set([[1, 2]]), withCode = { f() {} }; let unset;
    function sum(list) { print("noise"); forward(1); return list.length && list[0] + sum(list.slice(1)); }
    function fail(n) { return n ? fail(n - 1) : missing; }
    function spin() { spin(); }
    const ask = () => input();`;
  const problem = (key, more?) => ({ problem: { message: { key }, ...more } });

  test.each([
    [{ read: "cells" }, { value: new Set([[1, 2]]) }],
    [{ read: "unset" }, { value: undefined }],
    [{ read: "absent" }, { missing: true }],
    [{ read: "forward" }, { missing: true }],
    [{ read: "withCode" }, problem("run.notCopyable")],
    [{ call: "sum", args: [[1, 2, 3]] }, { value: 6 }],
    [{ call: "cells", args: [] }, { missing: true }],
    [{ call: "fail", args: [1] }, problem("run.undefinedName", { place: { line: 3 } })],
    [{ call: "spin", args: [] }, problem("limit.depthWithoutBoard")],
    [{ call: "ask", args: [] }, problem("run.needsInput")],
  ])("%j reads its value and leaves the trace alone", async (probe, reading) => {
    const trace = await run(source, {}, [probe]);
    expect(trace).toMatchObject({ status: "done", printed: [], readings: [reading] });
    expect(segmentsOf(trace)).toEqual([]);
  });

  test("an error in one leaves the whole depth to the next", async () => {
    const deep = { call: "fail", args: [LIMITS.depth - 1] };
    const { readings } = await run(source, {}, [deep, deep]);
    expect(readings).toMatchObject([problem("run.undefinedName"), problem("run.undefinedName")]);
  });
});
