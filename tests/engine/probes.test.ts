import { expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { run, sketchOf } from "../support/sketch.ts";

const ECHO = "const echo = (value) => [value, value instanceof Set, Array.isArray(value)];";
const VALUES = [
  ...[Infinity, -Infinity, NaN, -0, null, undefined, 2n, Uint8Array.of(1), new Date(0)],
  ...[new Set([1]), new Set([2]), new Map([["a", [NaN]]]), { a: undefined }, {}, [undefined]],
];

test("a check's arguments arrive as they were given, and no two cases are confused", async () => {
  const echoes = [];
  async function echoEach({ run }) {
    for (const value of VALUES)
      echoes.push(...(await run({}, [{ call: "echo", args: [value] }])).values);
  }
  await judge({ goals: [{ title: { en: "" }, test: echoEach }] }, sketchOf(ECHO), sketchOf(""));
  expect(echoes).toStrictEqual(
    VALUES.map((value) => [value, value instanceof Set, Array.isArray(value)]),
  );
});

test("each call gets a copy of its own, in which no two rows are one", async () => {
  const probe = { call: "mark", args: [Array(2).fill([0])] };
  const { readings } = await run("const mark = (grid) => (grid[0][0]++, grid);", {}, [
    probe,
    probe,
  ]);
  expect(readings).toEqual([{ value: [[1], [0]] }, { value: [[1], [0]] }]);
});

test("a control cannot be set to Infinity, and the message says so", async () => {
  const { message } = await run('param("size", 1);', { params: { size: Infinity } });
  expect(message).toContain("Infinity");
});
