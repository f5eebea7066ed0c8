import { expect, test } from "vitest";
import { readTrace } from "../../src/sandbox/schema.ts";
import { sketchOf } from "../support/sketch.ts";

const trace = await sketchOf(`
  showMaze(); paint(1, 1); print(param("n", 1));
  begin_fill(); circle(9); end_fill(); write("a"); bgcolor("red");`)();
const withMarks = (columns) => ({ ...trace, marks: { ...trace.marks, ...columns } });

test("a real trace comes through whole", () => {
  expect(readTrace(trace, trace.sites)).toEqual(trace);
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
])("%s is refused", (_what, data) => {
  expect(readTrace(data, trace.sites)).toBeUndefined();
});
