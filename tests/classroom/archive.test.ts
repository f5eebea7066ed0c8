import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readRosterFiles } from "../../src/classroom/roster.ts";
import { translate } from "../../src/messages/message.ts";
import { COLUMNS, handInText, rosterOf } from "./class.ts";

const ANN = strToU8(handInText("Ann", { a: "right" }));
const LI = strToU8(handInText("李明", { b: "wrong" }));

const read = (bytes, name) => readRosterFiles(new File([bytes], name), "turtle-maze", COLUMNS);
const copies = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.json`, bytes]));

test.each(["class.zip", "renamed"])("the archive %s gives what its files give", async (name) => {
  const files = {
    "Ann_17_file/work.json": ANN,
    "李明_18_file/work.json": LI,
    "Bo_19_file/work.txt": ANN.slice(0, 90),
  };
  const clutter = {
    "Ann_17_file/": new Uint8Array(),
    "__MACOSX/Ann_17_file/._work.json": strToU8("tags"),
    ".DS_Store": strToU8("icons"),
  };
  const loose = await Promise.all(Object.entries(files).map(([path, bytes]) => read(bytes, path)));
  const entries = await read(zipSync({ ...clutter, ...files }), name);
  expect(entries).toEqual(loose.flat());
  expect(entries.map(({ name, why }) => name ?? why.key)).toEqual(["Ann", "李明", "file.damaged"]);
});

test("a platform's own files get no row, but whatever may be damaged work does", async () => {
  const { checksum, ...content } = JSON.parse(handInText("Cy", {}));
  const extras = {
    "index.html": "<html></html>",
    "turtle-maze_ann_attempt_2025-03-09.txt": "Name: Ann",
    "Ann_17_onlinetext/comments.txt": "",
    "grades.csv": "Name,Grade",
    "metadata.json": '{ "assignment": 17, "student": "Ann" }',
    "Bo_19_file/essay.docx": "PK\x03\x04",
  };
  const damaged = {
    "empty.json": "",
    "no start.JSON": handInText("Di", {}).slice(40),
    "reordered.json": JSON.stringify({ checksum, ...content, savedAt: 1 }),
    "Ed - turtle-maze.json": "{}",
  };
  const files = Object.entries({ ...extras, ...damaged }).map(([path, text]) => [
    path,
    strToU8(text),
  ]);
  const roster = await rosterOf(
    new File([zipSync({ ANN, ...Object.fromEntries(files) })], "a.zip"),
  );
  expect(roster.students.map(({ name }) => name)).toEqual(["Ann"]);
  expect(roster.refusals.map(({ file }) => file)).toEqual(Object.keys(damaged));
  expect(roster.extras.map(({ file }) => file)).toEqual(Object.keys(extras));
});

test("an archive within an archive spoils only its own row", async () => {
  const entries = await read(zipSync({ "a.json": ANN, "b.zip": zipSync({ "b.json": LI }) }), "x");
  expect(entries.map(({ name, why }) => name ?? why.key)).toEqual(["Ann", "handIn.zipped"]);
});

test("an archive may hold as many files as the table, besides a platform's own", async () => {
  const archive = zipSync({ ...copies(300, ANN), "index.html": strToU8("<html></html>") });
  expect(await read(archive, "class.zip")).toHaveLength(301);
});

const withSameName = () =>
  Buffer.from(
    Buffer.from(zipSync({ "a.json": ANN, "b.json": LI }))
      .toString("latin1")
      .replaceAll("b.json", "a.json"),
    "latin1",
  );

test.each([
  ["too many files", () => zipSync(copies(301, ANN)), /more than 300 files/],
  ["far too many files", () => zipSync(copies(1501, strToU8("{}"))), /more than 1500 files/],
  ["too much unpacked", () => zipSync(copies(5, new Uint8Array(13 * 2 ** 20))), /64 MB/],
  ["too much packed", () => Buffer.concat([zipSync({ a: ANN })], 2 ** 26 + 1), /64 MB/],
  ["its end cut off", () => zipSync({ a: ANN }).slice(0, -30), /damaged/],
  ["a document's parts", () => zipSync({ "word/document.xml": strToU8("<a/>") }), /no file saved/],
  ["one name twice", withSameName, /two files called “a.json”/],
])("an archive with %s gets one row that names the cause", async (_what, make, cause) => {
  const entries = await read(make(), "class.zip");
  expect(entries.map(({ file, why }) => [file, translate(why, "en")])).toEqual([
    ["class.zip", expect.stringMatching(cause)],
  ]);
});
