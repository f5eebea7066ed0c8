import Papa from "papaparse";
import { expect, test } from "vitest";
import { NoVerdict } from "../../src/checks/verdict.ts";
import { writeCsv } from "../../src/classroom/csv.ts";
import { outcomeOfError } from "../../src/classroom/outcome.ts";
import { tabulate } from "../../src/classroom/table.ts";
import { message } from "../../src/messages/message.ts";
import { COLUMNS, failed, latest } from "./class.ts";

function csvOf(name, locale = "en", refusals = [], outcome = failed()) {
  const savedAt = new Date(2025, 2, 9, 14, 5).getTime();
  const student = {
    name,
    file: name,
    savedAt,
    sketches: [],
    attempts: new Map([
      ["a", [latest("right")]],
      ["b", [latest("wrong")]],
    ]),
  };
  const table = tabulate([student], COLUMNS, (id) => (id === "a" ? { state: "passed" } : outcome));
  return writeCsv(table, refusals, locale);
}

test("it has a line for each student and each refused file", () => {
  expect(csvOf('Ann "A", B', "en", [{ file: "=a.pdf", why: message("file.empty") }])).toBe(
    "\ufeffStudent,File,Saved,Passed,0. Spiral,1. Carve,Note\r\n" +
      '"Ann ""A"", B","Ann ""A"", B",2025-03-09 14:05,1,Passed,Failed (2 of 6 goals met),\r\n' +
      `,"'=a.pdf",,,,,This file is empty.\r\n`,
  );
});

const crashed = (en, zh?) => ({
  ...failed(),
  state: "crashed",
  fault: { message: { en, zh }, place: { line: 3 } },
});

test.each([
  ["en", crashed("`f` is unknown."), "Crashed (Line 3: `f` is unknown.)"],
  ["zh", crashed("No.", "不认识 `f`。"), "运行出错（第 3 行：不认识 `f`。）"],
  [
    "en",
    { state: "changed", latest: failed() },
    "Passed, changed since. Latest code: Failed (2 of 6 goals met)",
  ],
  [
    "en",
    outcomeOfError(new NoVerdict(message("limit.stuck", { limit: 12 }))),
    "Not checked (Stopped after 12 seconds inside one operation that had not ended.)",
  ],
  ["en", { state: "broken", why: "Error: no case" }, "No verdict (Error: no case)"],
  ["en", crashed('"a",\r\n=1;=2'), `Crashed (Line 3: "a", =1;'=2)`],
  ["en", crashed("🐢".repeat(40_000)), `Crashed (Line 3: ${"🐢".repeat(292)}…)`],
])(
  "a cause stays in its exercise's column, as one short line of text: %#",
  (locale, cell, text) => {
    const [, line] = Papa.parse(csvOf("Ann", locale, [], cell)).data;
    expect(line.slice(5)).toEqual([text, ""]);
  },
);

test("Chinese comes after the mark that tells Excel it is UTF-8", () => {
  const bytes = Buffer.from(csvOf("李明", "zh"));
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(String(bytes)).toMatch(/学生,.*0\. 螺旋.*\r\n李明,李明,.*,通过,/);
});

test.each([
  "=1+1",
  "+1",
  "-1+1",
  "@SUM(A1)",
  "\t1",
  "=1+1\nAnn",
  " =1+1",
  "\u200b=1+1",
  "＝1+1",
  "＋1",
])("%j stays text", (name) => {
  const [, [student, file]] = Papa.parse(csvOf(name)).data;
  expect([student, file]).toEqual([`'${name}`, `'${name}`]);
});

test.each(["Ann;=1+1;", 'Ann;"=1+1";', "Ann\n=1+1", "Ann\t@A1"])(
  "%j has no formula under another separator",
  (name) => {
    const cells = csvOf(name).split(/[;,\t\n]/);
    expect(cells.filter((cell) => /^[\s"]*[=+\-@]/.test(cell))).toEqual([]);
  },
);

test("a sign within a name is left alone", () => {
  expect(Papa.parse(csvOf("Anne-Marie")).data[1][0]).toBe("Anne-Marie");
});
