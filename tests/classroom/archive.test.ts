import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readEntries } from "../../src/classroom/roster.ts";
import { translate } from "../../src/messages/message.ts";
import { COLUMNS, handInText } from "./class.ts";

const ANN = strToU8(handInText("Ann", { a: "right" }));
const LI = strToU8(handInText("李明", { b: "wrong" }));

const read = (bytes, name) => readEntries(new File([bytes], name), "turtle-maze", COLUMNS);
const copies = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.json`, bytes]));

test.each(["class.zip", "renamed"])("the archive %s gives what its files give", async (name) => {
  const files = {
    "Ann_17_file/work.json": ANN,
    "李明_18_file/work.json": LI,
    "Bo_19_file/essay.txt": strToU8("My holidays"),
  };
  const clutter = {
    "Ann_17_file/": new Uint8Array(),
    "__MACOSX/Ann_17_file/._work.json": strToU8("tags"),
    ".DS_Store": strToU8("icons"),
  };
  const loose = await Promise.all(Object.entries(files).map(([path, bytes]) => read(bytes, path)));
  const entries = await read(zipSync({ ...clutter, ...files }), name);
  expect(entries).toEqual(loose.flat());
  expect(entries.map(({ name, why }) => name ?? why.key)).toEqual([
    "Ann",
    "李明",
    "handIn.foreign",
  ]);
});

test("an archive within an archive spoils only its own row", async () => {
  const entries = await read(zipSync({ "a.json": ANN, "b.zip": zipSync({ "b.json": LI }) }), "x");
  expect(entries.map(({ name, why }) => name ?? why.key)).toEqual(["Ann", "handIn.zipped"]);
});

test("an archive may hold as many files as the table", async () => {
  expect(await read(zipSync(copies(300, ANN)), "class.zip")).toHaveLength(300);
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
