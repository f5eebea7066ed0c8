import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { strFromU8, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { formatOf } from "../../src/workbook/envelope.ts";
import {
  fileNameFor,
  readHandIn,
  readHandInFile,
  writeHandIn,
} from "../../src/workbook/hand-in.ts";
import { handInOf, restore } from "../../src/workbook/restoring.ts";
import { Workbook } from "../../src/workbook/workbook.ts";
import { AWKWARD_NAMES, damaged, HAND_IN, HAND_IN_2, misshapen, outcomeOf } from "./samples.ts";
import { createStore } from "./store.ts";

const SAMPLE = readFileSync("tests/fixtures/formats/hand-in-1.json", "utf8");
const SAMPLE_2 = readFileSync("tests/fixtures/formats/hand-in-2.json", "utf8");
const { checksum: _checksum, ...CONTENT } = JSON.parse(SAMPLE);

const opened = (text) => outcomeOf(() => readHandIn(text));

/** A file with a right checksum round any content, made as the docs say and without our writer. */
function fileOf(content) {
  const checksum = crc32(JSON.stringify(content)).toString(16).padStart(8, "0");
  return JSON.stringify({ ...content, checksum });
}

test.each([
  ["as it was saved", SAMPLE],
  ["with a BOM, CRLF and trailing space", `\ufeff${SAMPLE.replaceAll("\n", " \r\n")}`],
  ["on one line", fileOf(CONTENT)],
])("a hand-in of format 1 opens whole %s", async (_how, text) => {
  expect(readHandIn(text)).toEqual(HAND_IN);
  expect(await readHandInFile(new Blob([text]), "turtle-maze")).toEqual(HAND_IN);
  expect(await formatOf(new Blob([text]))).toBe("work");
});

test("a hand-in of format 2 opens whole, and is what is written", () => {
  expect(readHandIn(SAMPLE_2)).toEqual(HAND_IN_2);
  expect(writeHandIn(HAND_IN_2)).toBe(SAMPLE_2);
});

test("a file that was saved again as UTF-16 opens, in either byte order", async () => {
  const bytes = () => Buffer.from(`\ufeff${SAMPLE}`, "utf16le");
  for (const file of [new Blob([bytes()]), new Blob([bytes().swap16()])]) {
    expect(await formatOf(file)).toBe("work");
    expect(await readHandInFile(file, "turtle-maze")).toEqual(HAND_IN);
  }
});

const many = Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [i, { version: 1 }]));
const deep = `"addedLater": ${"[".repeat(1e5)}${"]".repeat(1e5)}, "other":`;

test.each([
  ["an empty file", " \n", "file.empty"],
  ["a sketch", "forward(100);", "handIn.foreign"],
  ["other JSON", '{ "version": 1 }', "handIn.foreign"],
  ["JSON that is no object", "null", "handIn.foreign"],
  ["a zip archive", strFromU8(zipSync({ "work.json": strToU8(SAMPLE) })), "handIn.zipped"],
  ["half a file", SAMPLE.slice(0, 500), "file.damaged"],
  ["a changed letter", SAMPLE.replace("forward(100)", "forward(101)"), "file.damaged"],
  ["endless nesting", SAMPLE.replace('"addedLater":', deep), "file.damaged"],
  ["a date that cannot be shown", fileOf({ ...CONTENT, savedAt: 1e16 }), "file.damaged"],
  ["a setting among the records", fileOf({ ...CONTENT, unreadable: { a: "" } }), "file.damaged"],
  ["a later format", '{ "format": "turtle-maze-work", "version": 3 }', "file.newer"],
  ["too many sketches", fileOf({ ...CONTENT, work: many }), "handIn.tooMany"],
])("%s is refused, naming the cause", (_what, text, key) => {
  expect(opened(text)).toBe(key);
});

test("a file is refused if it is another course's, cannot be read or, unread, if it is huge", async () => {
  const arrayBuffer = () => Promise.reject(new Error("gone"));
  const refusalOf = (file) => expect(readHandInFile(file, "fractals")).rejects;
  await refusalOf(new Blob([SAMPLE])).toThrow(/another course\.$/);
  await refusalOf(new Blob([SAMPLE_2])).toThrow(/another course, “用递归走迷宫”/);
  await refusalOf({ size: 9, arrayBuffer }).toThrow(/could not be read/);
  await refusalOf({ size: 2 ** 25 + 1, arrayBuffer }).toThrow(/32 MB/);
});

test("a damaged file opens right or is refused", () => {
  const law = fc.property(damaged(SAMPLE), (text) => {
    const outcome = opened(text);
    if (typeof outcome !== "string") expect(outcome).toEqual(HAND_IN);
  });
  fc.assert(law, { seed: 1, numRuns: 1000 });
});

test("a right checksum round the wrong content is refused, or can be restored and saved again", () => {
  const law = fc.property(misshapen(CONTENT), (content) => {
    const outcome = opened(fileOf(content));
    if (typeof outcome === "string") return;
    const store = createStore();
    const book = new Workbook("turtle-maze", () => store);
    restore(book, outcome);
    const again = readHandIn(writeHandIn(handInOf(book)));
    expect(Object.keys(again.work)).toEqual(expect.arrayContaining(Object.keys(outcome.work)));
    expect(again.mazes).toEqual(outcome.mazes);
  });
  fc.assert(law, { seed: 2, numRuns: 500 });
});

test.each(AWKWARD_NAMES)("%s is a name like any other, for a sketch, a param or a maze", (name) => {
  const work = { [name]: { version: 1, code: "a", params: { [name]: [1, 2] } } };
  const mazes = [{ ...HAND_IN.mazes[0], id: name }];
  const store = createStore();
  const book = new Workbook("turtle-maze", () => store);
  restore(book, readHandIn(writeHandIn({ ...HAND_IN, work, mazes })));
  const again = readHandIn(writeHandIn(handInOf(book)));
  expect([JSON.stringify(again.work), again.mazes]).toEqual([JSON.stringify(work), mazes]);
  expect(readHandIn(SAMPLE).work[name]).toBeUndefined();
});

test.each([
  ["李明", "李明"],
  [" Zoe\u0308  O'Neil-Li ", "Zoë O'Neil-Li"],
  ["买买提·艾力", "买买提·艾力"],
  ["../../etc/passwd", "etc passwd"],
  ['<b>"a"</b>:*?|\\\0', "b a b"],
  ["con.txt", "con txt"],
  ["-rf \u202efdp.exe", "rf fdp exe"],
  ["𠮷".repeat(80), "𠮷".repeat(50)],
  ["🐢", "work"],
])("the file of %j is named after %j", (student, start) => {
  expect(fileNameFor(student)).toBe(`${start} - turtle-maze.json`);
});
