import { expect, test } from "vitest";
import { buildIndex, depthIndexOf } from "../../src/trace/depth.ts";
import { findRetraced } from "../../src/picture/retraced.ts";
import { Mark } from "../../src/trace/trace.ts";
import { run } from "../support/sketch.ts";

const OUT = "goto(10, 0); goto(10, 0); goto(10, 10);";
const BACK = "goto(10, 0); goto(0, 0);";

test.each([
  ["straight back", `${OUT} ${BACK}`, "00011"],
  ["after a turn", `${OUT} left(90); ${BACK}`, "00011"],
  ["by another way", `${OUT} goto(0, 0);`, "0000"],
  ["in another colour", `${OUT} pencolor("red"); ${BACK}`, "00000"],
  ["over a dot", `${OUT} dot(50, "red"); ${BACK}`, "00000"],
  ["after clearing", `${OUT} clear(); ${BACK}`, "00000"],
  ["round a fill", `${OUT} begin_fill(); ${BACK} end_fill();`, "00000"],
  ["under another turtle's line", `${OUT} Turtle().goto(20, 5); ${BACK}`, "000000"],
])("a walk back is left unpainted only if it changes nothing: %s", async (_, source, expected) => {
  const trace = await run(source);
  const lines = findRetraced(trace).filter((_, mark) => trace.marks.kind[mark] === Mark.Line);
  expect(lines.join("")).toBe(expected);
});

test("a long run is indexed with pauses, and every step is counted", async () => {
  const trace = await run("function f() {}\nfor (let i = 0; i < 700000; i++) f();");
  expect([...buildIndex(trace)].length).toBeGreaterThan(0);
  const { totals, highest } = depthIndexOf(trace);
  expect(totals[trace.sites.findIndex(({ call }) => call === "f")]).toBe(700_000);
  expect(new Set(highest)).toEqual(new Set([1]));
});
