import { expect, test } from "vitest";
import { readHandIn, writeHandIn } from "../../src/workbook/hand-in.ts";
import {
  copySketch,
  createSketch,
  freeName,
  listSketches,
  readSketchFile,
  renameSketch,
  sketchFileName,
  Trash,
} from "../../src/workbook/named-sketches.ts";
import { handInOf, restore } from "../../src/workbook/restoring.ts";
import { Workbook } from "../../src/workbook/workbook.ts";
import { createStore } from "./store.ts";

const BOTH = ["typescript", "python"];

const bookOn = (store = createStore()) => new Workbook("course", () => store);
const namesIn = (book) => listSketches(book).map(({ name }) => name);
const typescript = (code) => ({ language: "typescript", code });
const python = (code) => ({ language: "python", code });

/** With both drafts, an earlier version, inputs and a role. */
function fullSketch(book, name = "Tree") {
  const id = createSketch(book, name, typescript("old"));
  book.replaceCode(id, "ts");
  book.replaceCode(`#python:${id}`, "py");
  book.update(id, { seed: 7, params: { n: 2 }, lab: "solver" });
  return id;
}

test("sketches are listed by name, without the playground or the lessons' work", () => {
  const book = bookOn();
  for (const name of ["Tree 10", "apple", "Tree 2"]) createSketch(book, name, python("1"));
  for (const id of ["#playground", "carve", "#shared-1", "#sketch-a/b"]) book.saveCode(id, "1");
  expect(namesIn(book)).toEqual(["apple", "Tree 2", "Tree 10"]);
});

test.each([
  [" \t\u200b", /Type a name/],
  ["x".repeat(51), /at most 50 characters/],
  ["  tREE ", /already have a sketch called “tREE”/],
])("the name %j is refused, and nothing changes", (name, why) => {
  const store = createStore();
  const book = bookOn(store);
  createSketch(book, "Tree");
  const other = createSketch(book, "Other");
  const before = new Map(store.items);
  expect(() => createSketch(book, name)).toThrow(why);
  expect(() => renameSketch(book, other, name)).toThrow(why);
  expect(store.items).toEqual(before);
});

test("renaming keeps the work, and may change only the capitals", () => {
  const book = bookOn();
  const id = fullSketch(book);
  const before = book.read(id);
  for (const [typed, name] of [
    ["TREE", "TREE"],
    [" a\n\u202e<b> ", "a <b>"],
    ["🐢".repeat(50), "🐢".repeat(50)],
  ]) {
    renameSketch(book, id, typed);
    expect(book.read(id)).toEqual({ ...before, name });
  }
});

test("a name that is taken gets the next number, and still fits", () => {
  const book = bookOn();
  const long = "x".repeat(80);
  for (const wanted of ["Tree", "tree", "Tree 2", "Maze 2026", "Maze 2026", long, long])
    createSketch(book, freeName(book, wanted));
  expect(namesIn(book)).toEqual([
    ...["Maze 2026", "Maze 2026 2", "Tree", "tree 2", "Tree 3"],
    ...[`${"x".repeat(48)} 2`, "x".repeat(50)],
  ]);
});

test("a name or role from a file is made usable", () => {
  const book = bookOn();
  book.update("#sketch-a", { name: "x".repeat(9999), lab: "referee" });
  expect(listSketches(book)).toEqual([{ id: "#sketch-a", name: "x".repeat(50) }]);
});

test("the 101st sketch is refused, and a hundred travel in a hand-in file", () => {
  const book = bookOn();
  for (let n = 1; n <= 100; n++) createSketch(book, `Sketch ${n}`, python(`print(${n})`));
  expect(() => createSketch(book, "One more")).toThrow(/at most 100 sketches/);
  const elsewhere = bookOn();
  restore(elsewhere, readHandIn(writeHandIn(handInOf(book))));
  expect(elsewhere.allWork()).toEqual(book.allWork());
});

test("a restored namesake is another sketch, however often it is restored", () => {
  const [home, school] = [bookOn(), bookOn()];
  createSketch(home, "Tree", typescript("home"));
  createSketch(school, "Tree", typescript("school"));
  restore(school, handInOf(home));
  restore(school, handInOf(home));
  expect(listSketches(school).map(({ id, name }) => [name, school.read(id).code])).toEqual([
    ["Tree", "school"],
    ["Tree 2", "home"],
  ]);
});

test("a copy has both drafts and the inputs, but no history or role", () => {
  const book = bookOn();
  const original = fullSketch(book);
  const before = book.allWork();
  const id = copySketch(book, original, "Copy", python("py"));
  expect(book.read(id)).toMatchObject({ code: "ts", seed: 7, params: { n: 2 }, earlier: [] });
  expect([book.read(`#python:${id}`).code, book.findLanguage(id)]).toEqual(["py", "python"]);
  expect(book.read(id).lab).toBeUndefined();
  book.remove(id);
  expect(book.allWork()).toEqual(before);
});

test("remove leaves nothing of a sketch, and putBack brings back all its records", () => {
  const store = createStore();
  const book = bookOn(store);
  book.saveCode("carve", "other work");
  const without = new Map(store.items);
  const id = fullSketch(book);
  for (const language of ["typescript", "python"]) book.noteLanguage(id, language);
  const before = book.allWork();

  const records = book.remove(id);
  expect(store.items).toEqual(without);
  book.putBack(records);
  expect(bookOn(store).allWork()).toEqual(before);
});

test("remove and putBack work on what storage had no room for", () => {
  const store = Object.assign(createStore(), { isFull: true });
  const book = bookOn(store);
  const id = fullSketch(book);
  const records = book.remove(id);
  expect([namesIn(book), book.hasUnsavedWork]).toEqual([[], false]);
  book.putBack(records);
  expect([book.read(id).code, book.hasUnsavedWork]).toEqual(["ts", true]);
});

test("remove leaves a later release's record alone", () => {
  const store = createStore([["turtle-maze:course:work:#sketch-a", '{"version":2}']]);
  expect(bookOn(store).remove("#sketch-a")).toEqual([]);
  expect(store.items.size).toBe(1);
});

test("putBack keeps what another tab has written since the removal", () => {
  const store = createStore();
  const book = bookOn(store);
  const id = fullSketch(book);
  const records = book.remove(id);
  bookOn(store).saveCode(id, "typed meanwhile");
  book.putBack(records);
  expect(book.read(id)).toMatchObject({ name: "Tree", code: "typed meanwhile" });
  expect(book.read(id).earlier.map(({ code }) => code)).toEqual(["ts", "old"]);
});

test("the trash brings back the whole of what another tab deleted a record at a time", () => {
  const store = createStore();
  const [here, there] = [bookOn(store), bookOn(store)];
  const id = fullSketch(there);
  const trash = new Trash(here);
  expect(trash.look()).toEqual([]);
  there.sketches.remove(id);
  trash.look();
  there.remove(id);
  expect(trash.look()).toMatchObject([{ id, name: "Tree" }]);

  createSketch(there, "Tree");
  trash.putBack(id);
  expect(trash.look()).toEqual([]);
  expect(there.read(id)).toMatchObject({ name: "Tree 2", code: "ts", lab: "solver" });
  expect(there.read(`#python:${id}`).code).toBe("py");
});

test("clearing the computer empties the trash", () => {
  const book = bookOn();
  fullSketch(book);
  const trash = new Trash(book);
  trash.look();
  book.clear();
  expect(trash.look()).toEqual([]);
});

test.each([
  ["树.v2.py", 'print("树")\nx = 1\n'],
  ["树.v2.PY", '\ufeffprint("树")\r\nx = 1\r\n'],
  ["树.v2.Py", Buffer.from('\ufeffprint("树")\r\nx = 1\r', "utf16le")],
])("%s opens as a clean file does", async (name, content) => {
  expect(await readSketchFile(new File([content], name), BOTH)).toEqual({
    name: "树.v2",
    ...python('print("树")\nx = 1\n'),
  });
});

test("the limit on a file counts characters, however they are saved", async () => {
  const text = `\ufeffx${"\r\n".repeat(99_999)}`;
  const { code } = await readSketchFile(new File([Buffer.from(text, "utf16le")], "a.ts"), BOTH);
  expect(code).toHaveLength(100_000);
});

test.each([
  ["a.ts", /is empty/, ""],
  ["a.ts", /is empty/, "\ufeff \r\n"],
  ["a.ts", /not plain text/, new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13])],
  ["a.ts", /at most 100,000 characters/, "x".repeat(100_001)],
  ["film.ts", /at most 100,000 characters/, new Uint8Array(5_000_000)],
  ["a.txt", /ends in .py or .ts/, "print(1)"],
  ["ts", /ends in .py or .ts/, "print(1)"],
  ["a.py", /in Python, which this course does not offer/, "print(1)"],
])("%s is refused with %s", async (name, why, content) => {
  await expect(readSketchFile(new File([content], name), ["typescript"])).rejects.toThrow(why);
});

test("a saved file has the sketch's name, as far as a file can, and its language's ending", () => {
  expect(sketchFileName("我的 tree", "python")).toBe("我的 tree.py");
  expect(sketchFileName("../a:b", "typescript")).toBe("a b.ts");
  expect(sketchFileName("???", "python")).toBe("sketch.py");
});
