import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeCsv } from "../../src/classroom/csv.ts";
import { tabulate } from "../../src/classroom/table.ts";
import { message } from "../../src/messages/message.ts";
import { COLUMNS, failed } from "./class.ts";

function csvOf(name, language = "en", refusals = []) {
  const savedAt = new Date(2025, 2, 9, 14, 5).getTime();
  const student = {
    name,
    file: name,
    savedAt,
    code: new Map([
      ["a", "right"],
      ["b", "wrong"],
    ]),
  };
  const table = tabulate([student], COLUMNS, (id) => (id === "a" ? { state: "passed" } : failed()));
  return writeCsv(table, refusals, language);
}

test("it has a line for each student and each refused file", () => {
  expect(csvOf('Ann "A", B', "en", [{ file: "=a.pdf", why: message("handIn.empty") }])).toBe(
    "\ufeffStudent,File,Saved,Passed,0. Spiral,1. Carve,Note\r\n" +
      '"Ann ""A"", B","Ann ""A"", B",2025-03-09 14:05,1,Passed,Failed (2 of 6 goals met),\r\n' +
      `,"'=a.pdf",,,,,This file is empty.\r\n`,
  );
});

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
