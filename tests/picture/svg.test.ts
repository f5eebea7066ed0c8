import { expect, test } from "vitest";
import { toSvg } from "../../src/picture/svg.ts";
import { run } from "../support/sketch.ts";

const widthsIn = (svg) => [...svg.matchAll(/stroke-width="(.*?)"/g)].map(([, width]) => +width);
const trace = await run("for (const width of [0, 1, 5]) { pensize(width); forward(9); }");

test("lines keep their widths, and a pen of no width draws a hairline", () => {
  expect(widthsIn(toSvg(trace))).toEqual([0.5, 1, 5]);
});

test("for a small picture, only the thin lines are widened", () => {
  expect(widthsIn(toSvg(trace, { leastWidth: 2 }))).toEqual([2, 2, 5]);
});

test("lines of text are stacked above the turtle, in a font of the right kind", async () => {
  const svg = toSvg(await run('write("a\\nb\\n\\nc", { font: "Courier 20" });'));
  const lines = [...svg.matchAll(/<text [^>]* y="(.+?)".*?, (\w+)">(.*?)</g)];
  expect(lines.map((line) => line.slice(1).join(" "))).toEqual([
    "-6 monospace c",
    "-68 monospace b",
    "-99 monospace a",
  ]);
});
