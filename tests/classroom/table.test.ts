import { expect, test } from "vitest";
import { findRecency, withoutFile } from "../../src/classroom/roster.ts";
import { tabulate } from "../../src/classroom/table.ts";
import { COLUMNS, failed, fileOf, rosterOf } from "./class.ts";

test("cells and totals come from the checks, and never from the file", async () => {
  const { students } = await rosterOf(
    fileOf("Ann", { a: "right", b: { code: "wrong", passedCode: "wrong" } }),
    fileOf("Bo", { a: "right", b: { passedCode: "wrong" }, elsewhere: "right" }),
    fileOf("Cy", { b: "waiting" }),
  );
  const outcomes = { right: { state: "passed" }, wrong: failed() };
  const table = tabulate(students, COLUMNS, (_id, { code }) => outcomes[code]);
  expect(
    table.rows.map(({ cells, passed }) => [...cells.map(({ state }) => state), passed]),
  ).toEqual([
    ["passed", "failed", 1],
    ["passed", "notStarted", 1],
    ["notStarted", "unchecked", 0],
  ]);
  expect(table).toMatchObject({ passed: [2, 0], started: 4, unchecked: 1 });
});

test.each([
  ["right", "wrong", "passed", 1],
  ["wrong", "right", "changed", 1],
  [undefined, "right", "changed", 1],
  ["g();", "right", "changed", 1],
  ["wrong", "also wrong", "failed", 0],
  ["wrong", "waiting", "unchecked", 0],
  ["wrong", "stalled", "interrupted", 0],
  ["stalled", "also wrong", "interrupted", 0],
  ["waiting", "right", "unchecked", 0],
])("the code %j after a pass of %j is %s", async (code, passedCode, state, total) => {
  const { students } = await rosterOf(fileOf("Ann", { b: { code, passedCode } }));
  const outcomes = {
    right: { state: "passed" },
    wrong: failed(),
    "also wrong": failed(),
    stalled: { state: "interrupted" },
  };
  const { rows, passed } = tabulate(students, COLUMNS, (_id, { code }) => outcomes[code]);
  expect([rows[0].cells[1].state, rows[0].passed, passed[1]]).toEqual([state, total, total]);
});

test.each([
  [{ code: "wrong" }, { code: "right" }, "passed"],
  [{ code: "right" }, { code: "wrong" }, "passed"],
  [{ code: "wrong", passedCode: "right" }, { code: "crash" }, "changed"],
  [{ code: "wrong", passedCode: "right" }, { code: "right" }, "passed"],
  [{}, { passedCode: "right" }, "changed"],
  [{ code: "wrong" }, { code: "crash" }, "crashed"],
  [{ code: "wrong" }, { code: "g();" }, "failed"],
  [{ code: "waiting" }, { code: "wrong" }, "unchecked"],
  [{ code: "stalled" }, { code: "wrong" }, "interrupted"],
])("%j in TypeScript and then %j in Python is %s", async (typescript, python, state) => {
  const work = { b: { ...typescript, savedAt: 1 }, "#python:b": { ...python, savedAt: 2 } };
  const { students } = await rosterOf(fileOf("Ann", work));
  const outcomes = {
    right: { state: "passed" },
    wrong: failed(),
    crash: { ...failed(), state: "crashed" },
    stalled: { state: "interrupted" },
  };
  const { rows } = tabulate(students, COLUMNS, (_id, { code }) => outcomes[code]);
  expect(rows[0].cells[1].state).toBe(state);
});

test.each(["", " \n", "// Go\nf();", "// 走\r\nf();\r\n\r\n"])(
  "%j is not a start",
  async (code) => {
    const { students } = await rosterOf(fileOf("Ann", { a: code }));
    expect(students[0].attempts.get("a")).toEqual([]);
  },
);

test("names are sorted as people would, and a file without one goes by its own", async () => {
  const names = ["张三", "Student 10", " ", "李四", "student\n2"];
  const { students } = await rosterOf(...names.map((name) => fileOf(name, {})));
  const sorted = students.map(({ name }) => name);
  expect(sorted.filter((name) => /\w/.test(name))).toEqual([
    "student 2",
    "Student 10",
    "work.json",
  ]);
  expect(sorted.filter((name) => !/\w/.test(name))).toEqual(["李四", "张三"]);
});

test("a copy of a file is left out, but other work under the same name is kept", async () => {
  const roster = await rosterOf(
    fileOf("Ann", { a: "old" }),
    fileOf("Ann", { a: "old" }),
    fileOf("ann ", { a: "new" }, { savedAt: 1_800_000_000_000 }),
    fileOf("Bo", { a: "old" }),
  );
  const ranks = ({ students }) =>
    students.map((each) => [each.attempts.get("a")[0].code, findRecency(students, each)]);
  expect(ranks(roster)).toEqual([
    ["new", "newest"],
    ["old", "older"],
    ["old", undefined],
  ]);
  expect(ranks(withoutFile(roster, roster.students[1]))[0]).toEqual(["new", undefined]);
});

test("a file that is not ours gets its own row, with the cause", async () => {
  const { students, refusals } = await rosterOf(
    new File(["%PDF"], "essay.pdf"),
    new File(["%PDF"], "essay.pdf"),
    fileOf("Ann", {}),
    fileOf("Bo", {}, { course: "another" }),
  );
  expect(students).toHaveLength(1);
  expect(refusals.map(({ file, why }) => [file, why.key])).toEqual([
    ["essay.pdf", "handIn.foreign"],
    ["work.json", "handIn.otherCourse"],
  ]);
});
