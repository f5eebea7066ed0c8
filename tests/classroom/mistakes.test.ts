import { expect, test } from "vitest";
import { outcomeOf } from "../../src/classroom/outcome.ts";
import { findMistakes } from "../../src/classroom/table.ts";
import { loadCheck } from "../../src/course/check/load.ts";
import { readText } from "../../src/course/package.ts";
import { message } from "../../src/messages/message.ts";
import { sketchOf } from "../support/sketch.ts";
import { COLUMNS, failed } from "./class.ts";

const PASSED = { state: "passed" };

function groupsOf(...cellsOfRows) {
  const rows = cellsOfRows.map((cells, student) => ({ student, cells }));
  return findMistakes({ columns: COLUMNS, rows }).map(({ column, students }) => [
    column.id,
    ...students,
  ]);
}

test("mistakes are counted for each exercise by kind, the commonest first", () => {
  const extra = (from) => failed(message("check.extraLine", { from }));
  const noInk = failed(message("check.noInk"));
  expect(
    groupsOf([noInk, extra("(0, 0)")], [PASSED, noInk], [extra("(1, 1)"), extra("(5, 5)")]),
  ).toEqual([
    ["b", 0, 2],
    ["a", 0],
    ["a", 2],
    ["b", 1],
  ]);
});

test("quoted errors are counted by their kind", () => {
  const errors = ["KeyError: 1", "OSError: no", "KeyError: 'a'"];
  const rows = errors.map((error) => [failed(message("python.error", { error })), PASSED]);
  expect(groupsOf(...rows)).toEqual([
    ["a", 0, 2],
    ["a", 1],
  ]);
});

test.each([
  ["(3, 4) is never reached", "(10, -1.5) is never reached", 1],
  ["`f(0, 0)` gives `[]`", "`f(2, 1)` gives `undefined`", 1],
  ["It misses 1 cell: (0, 0)", "It misses 2 cells: (0, 0), (0, 1)", 1],
  ['With "UDLR" it turns early', 'With "RLDU" it turns early', 1],
  ["(3, 4) is never reached", "(3, 4) is reached twice", 2],
])("%s and %s are %i kinds", (first, second, kinds) => {
  expect(groupsOf([failed({ en: first }), PASSED], [failed({ en: second }), PASSED])).toHaveLength(
    kinds,
  );
});

test("real verdicts tell a failure from a crash, and say how far the sketch got", async () => {
  const folder = "lessons/01-carve-a-maze/carve";
  const [check, solution] = [await loadCheck(folder), readText(`${folder}/solution.ts`)];
  const outcomeFor = async (source) =>
    outcomeOf(await check.judge(sketchOf(source), sketchOf(solution)));
  expect(await outcomeFor(solution)).toEqual(PASSED);
  expect(await outcomeFor(`random.seed(1);\n${solution}`)).toMatchObject({
    state: "failed",
    met: 5,
    goals: 6,
  });
  for (const source of ["forward(", "missing();", "function f() { f(); } f();"])
    expect(await outcomeFor(source)).toMatchObject({ state: "crashed", met: 0 });
});
