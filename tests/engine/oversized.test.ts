// Each of these would hold up the page, which shows a control or paints a mark in one go.
import { expect, test } from "vitest";
import { LIMITS } from "../../src/trace/limits.ts";
import { run } from "../support/sketch.ts";

const text = (length) => `"a".repeat(${length})`;

test.each([
  [(n) => `param(${text(n)}, 1);`, LIMITS.nameLength],
  [(n) => `makeBoard(1, 1); pickCell(${text(n)});`, LIMITS.nameLength],
  [(n) => `param("a", ${text(n)});`, LIMITS.labelLength],
  [(n) => `param("a", "b", { choices: [${text(n)}] });`, LIMITS.labelLength],
  [(n) => `param("a", 1, { choices: Array(${n}).fill(1) });`, LIMITS.choices],
])("a control can reach its limit, and past it the message names it (%#)", async (code, limit) => {
  expect((await run(code(limit))).status).toBe("done");
  expect((await run(code(limit + 1))).message).toContain(` ${limit} `);
});

test.each([
  ['pencolor("red" + " ".repeat(1e6));', "turtle.unknownColor"],
  [`write("a", { font: [${text(1e6)}] });`, "turtle.font"],
])("%s is refused", async (code, key) => {
  expect((await run(code)).problem.message.key).toBe(key);
});

test("a long text is written in part", async () => {
  const { labels } = await run(`write(${text(1e7)});`);
  expect(labels[0].text).toBe(`${"a".repeat(LIMITS.labelLength)}…`);
});

test.each([
  ["a star of 2,000 points", "for (let i = 0; i < 2000; i++) { fd(290); lt(179.3); }", "done"],
  ["a circle of 200,000 sides", "circle(140, 360, 2e5);", "done"],
  ["a star of 100,000 points", "for (let i = 0; i < 1e5; i++) { fd(290); lt(179.3); }", "limit"],
  [
    "the same star far outside the world",
    "goto(0, 900); for (let i = 0; i < 1e5; i++) { fd(290); lt(179.3); }",
    "limit",
  ],
  [
    "a thousand shapes under the same ink",
    `const all = Array.from({ length: 1000 }, () => Turtle());
    for (const one of all) { one.begin_fill(); one.circle(9); }
    for (let i = 0; i < 1e5; i++) fd(0.001);
    for (const one of all) one.end_fill();`,
    "limit",
  ],
])("filling %s", async (_what, code, status) => {
  expect((await run(`begin_fill(); ${code} end_fill();`)).status).toBe(status);
});
