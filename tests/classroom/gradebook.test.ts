import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeCsv } from "../../src/classroom/csv.ts";
import { checksumOfWork, Gradebook } from "../../src/classroom/gradebook.ts";
import { tabulate } from "../../src/classroom/table.ts";
import { CourseStore } from "../../src/workbook/course-store.ts";
import { createStore } from "../workbook/store.ts";
import { COLUMNS, failed, fileOf, rosterOf } from "./class.ts";

const gradebookOn = (store = createStore()) =>
  new Gradebook(new CourseStore("turtle-maze/class", () => store));
const studentOf = async (name, studentId, work = { a: "mine" }) =>
  (await rosterOf(fileOf(name, work, { studentId }))).students[0];

test("what a browser has stored opens whole", async () => {
  const stored = JSON.parse(readFileSync("tests/fixtures/formats/gradebook-1.json", "utf8"));
  const entries = gradebookOn(createStore(Object.entries(stored))).entriesOf(
    await studentOf("Ann: A", "x"),
  );
  expect(Object.fromEntries(entries)).toMatchObject({
    a: { comment: "Good. 很好。", mark: "passed" },
  });
});

test("an entry outlasts a reload and follows a student's newer file, which it tells from the old", async () => {
  const store = createStore();
  const [first, newer] = [await studentOf("Ann", "x"), await studentOf("ann ", "x", { a: "new" })];
  gradebookOn(store).write(first, "a", { comment: "Good" });
  gradebookOn(store).write(first, "a", { mark: "failed" });
  const entry = gradebookOn(store).entriesOf(newer).get("a");
  expect(entry).toMatchObject({
    comment: "Good",
    mark: "failed",
    seen: checksumOfWork(first, "a"),
  });
  expect(entry.seen).not.toBe(checksumOfWork(newer, "a"));
});

test("a file has only that student's feedback, and a namesake's only if the teacher says so", async () => {
  const gradebook = gradebookOn();
  const [ann, twin, annie] = await Promise.all([
    studentOf("Ann", "x"),
    studentOf("Ann", "y"),
    studentOf("Ann:x", ""),
  ]);
  gradebook.write(ann, "a", { comment: "For Ann" });
  gradebook.write(annie, "b", { comment: "For the other" });
  expect(Object.keys(gradebook.fileFor(ann, "c").feedback)).toEqual(["a"]);
  expect(gradebook.fileFor(twin, "c")).toBeUndefined();
  gradebook.copy(...gradebook.findNamesakes(twin), twin);
  expect(gradebook.fileFor(twin, "c")).toMatchObject({
    studentId: "y",
    feedback: { a: { comment: "For Ann" } },
  });
});

test("what full storage refuses is kept, and stored when there is room", async () => {
  const store = Object.assign(createStore(), { isFull: true });
  const [gradebook, ann] = [gradebookOn(store), await studentOf("Ann", "x")];
  gradebook.write(ann, "a", { comment: "One" });
  expect([gradebook.hasUnsaved, gradebook.entriesOf(ann).size]).toEqual([true, 1]);
  store.isFull = false;
  gradebook.write(ann, "b", { comment: "Two" });
  expect([gradebook.hasUnsaved, gradebookOn(store).entriesOf(ann).size]).toEqual([false, 2]);
});

test("clearing removes the class's entries and none of the teacher's own work", async () => {
  const own = ["turtle-maze:turtle-maze:work:carve", "{}"];
  const store = createStore([own]);
  gradebookOn(store).write(await studentOf("Ann", "x"), "a", { comment: "One" });
  gradebookOn(store).clear();
  expect([...store.items]).toEqual([own]);
});

test("marks decide the totals, and go into the CSV with the comments, as text", async () => {
  const gradebook = gradebookOn();
  const work = { a: "right", b: "wrong", "#sketch-1": { code: "own", name: "Star" } };
  const students = [await studentOf("Ann", "x", work), await studentOf("Bo", "y", work)];
  gradebook.write(students[0], "b", { mark: "passed", comment: "=1+1" });
  gradebook.write(students[1], "a", { mark: "failed" });
  gradebook.write(students[1], "#sketch-1", { comment: "Pretty" });
  const outcomeOf = (_, { code }) =>
    code === "right" ? { state: "passed" } : failed({ en: "No" });
  const table = tabulate(students, COLUMNS, outcomeOf, (each) => gradebook.entriesOf(each));
  expect(table.passed).toEqual([1, 1]);
  const { data } = Papa.parse(writeCsv(table, [], "en").trim());
  expect(data.map((line) => line.slice(3))).toEqual([
    ["Passed", "0. Spiral", "1. Carve", "Note", "Comment: 1. Carve", "Comment: Own sketches"],
    ["2", "Passed", expect.stringMatching(/^Passed \(teacher’s mark.*Failed/), "", "'=1+1", ""],
    [
      "0",
      "Not passed (teacher’s mark; the check says: Passed)",
      expect.stringMatching(/^Failed/),
      "",
      "",
      "Star: Pretty",
    ],
  ]);
});

test("a later file replaces the same student's earlier one only if it has all its work", async () => {
  const at = (savedAt, studentId, work) => fileOf("Ann", work, { studentId, savedAt });
  const timesOf = async (...files) => (await rosterOf(...files)).students.map((it) => it.savedAt);
  const first = at(1, "x", { a: "old" });
  expect(await timesOf(first, at(2, "x", { a: "new" }), first)).toEqual([2]);
  expect(await timesOf(first, at(2, "x", { b: "new" }))).toEqual([2, 1]);
  expect(await timesOf(first, at(2, "y", { a: "new" }))).toEqual([2, 1]);
});
