import { expect, test } from "vitest";
import { readTrace } from "../../src/hosts/schema.ts";
import { sketchOf } from "../support/sketch.ts";

const source = `
  showMaze(); paint(1, 1); print(param("n", 1));
  begin_fill(); circle(9); end_fill(); write("a"); bgcolor("red");`;
const trace = await sketchOf(source)();
const program = { source, sites: trace.sites };
const withMarks = (columns) => ({ ...trace, marks: { ...trace.marks, ...columns } });

test("a real trace comes through whole", () => {
  expect(readTrace(trace, program)).toEqual(trace);
});

test.each([
  ["not an object", "done"],
  ["an unknown status", { ...trace, status: "passed" }],
  ["an unknown message", { ...trace, problem: { message: { key: "constructor", values: {} } } }],
  ["printed markup that is not text", { ...trace, output: [{ text: { type: "img" }, step: 0 }] }],
  ["a step at no site", { ...trace, steps: Uint16Array.of(999) }],
  ["a short column", withMarks({ x: new Float64Array(1) })],
  ["a mark with no pen", { ...trace, pens: [] }],
  ["a fill with no points", { ...trace, fills: [] }],
  ["squares with no board", { ...trace, board: undefined }],
  ["a vast board", { ...trace, board: { ...trace.board, rows: 1e9 } }],
  ["a board of no size", { ...trace, board: { ...trace.board, size: 0 } }],
  ["a maze that is not the board's size", { ...trace, maze: { ...trace.maze, rows: 2 } }],
  ["a marker off the board", { ...trace, markers: [{ name: "a", cell: [999, 0] }] }],
  ["a mark that is nowhere", withMarks({ x: trace.marks.x.with(1, NaN) })],
  ["a mark of no known kind", withMarks({ kind: trace.marks.kind.with(1, 99) })],
  ["a mark after the end", withMarks({ step: trace.marks.step.with(-1, 99) })],
  ["too many controls", { ...trace, params: Array(41).fill(trace.params[0]) }],
])("%s is refused", (_what, data) => {
  expect(readTrace(data, program)).toBeUndefined();
});

test("columns that came ahead are put in their places, and checked like the rest", () => {
  const ahead = { steps: trace.steps, x: trace.marks.x };
  const rest = { ...withMarks({ x: new Float64Array() }), steps: new Uint16Array() };
  expect(readTrace(rest, program, ahead)).toEqual(trace);
  for (const x of [trace.marks.x.with(1, NaN), trace.marks.x.slice(1), [...trace.marks.x]])
    expect(readTrace(rest, program, { ...ahead, x })).toBeUndefined();
});
