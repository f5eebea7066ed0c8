import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bestPassOf, draftKey, parseDraftKey, sketchIdsOf } from "../../src/workbook/drafts.ts";
import { findReplaced, handInOf, restore } from "../../src/workbook/restoring.ts";
import { Workbook } from "../../src/workbook/workbook.ts";
import { HAND_IN, HAND_IN_2, MAZE } from "./samples.ts";
import { createStore } from "./store.ts";

const bookOn = (store = createStore()) => new Workbook("turtle-maze", () => store);
const PYTHON = draftKey("carve", "python");

test.each(["carve", "#playground", "#shared-0123abcd", "01-a/python:b"])(
  "the key of a draft of %s gives back its sketch and language",
  (id) => {
    for (const language of ["typescript", "python"])
      expect(parseDraftKey(draftKey(id, language))).toEqual({ id, language });
  },
);

test("what the last release stored is the TypeScript draft", () => {
  const record = readFileSync("tests/fixtures/formats/work-1.json", "utf8");
  const book = bookOn(createStore([["turtle-maze:turtle-maze:work:spiral", record]]));
  restore(book, HAND_IN);
  expect(book.read(draftKey("spiral", "typescript"))).toEqual(JSON.parse(record));
  for (const id of ["spiral", ...Object.keys(HAND_IN.work)])
    expect(book.findLanguage(id)).toBe("typescript");
});

test("a restored sketch has both drafts, and opens in the one that was written last", () => {
  const book = bookOn();
  restore(book, HAND_IN_2);
  expect(handInOf(book).work).toEqual(HAND_IN_2.work);
  expect(sketchIdsOf(HAND_IN_2.work)).toEqual(Object.keys(HAND_IN.work));
  expect(book.findLanguage("carve")).toBe("python");
});

test("restoring displaces code only within its language", () => {
  const book = bookOn();
  book.saveCode(PYTHON, "mine");
  expect([HAND_IN, HAND_IN_2].map((file) => findReplaced(book, file))).toEqual([[], [PYTHON]]);
  restore(book, HAND_IN_2);
  expect(book.read("carve")).toEqual(HAND_IN.work.carve);
  expect(book.read(PYTHON).earlier.map(({ code }) => code)).toEqual(["mine", "forward(50)\n"]);
});

test("a switch is remembered for a sketch with code, and stores nothing for one without", () => {
  const store = createStore();
  bookOn(store).noteLanguage("carve", "python");
  expect(store.length).toBe(0);
  bookOn(store).update("carve", { seed: 5, hintsShown: 1 });
  expect(bookOn(store).findLanguage("carve")).toBeUndefined();
  bookOn(store).saveCode("carve", "f();");
  for (const language of ["python", "typescript"]) {
    bookOn(store).noteLanguage("carve", language);
    expect(bookOn(store).findLanguage("carve")).toBe(language);
  }
});

test.each([
  [{ code: "a" }, { code: "b" }, undefined],
  [{ code: "a" }, { code: "b", passedCode: "b" }, "passed"],
  [{ code: "a", passedCode: "b" }, { code: "c", passedCode: "c" }, "passed"],
  [{ code: "a", passedCode: "a" }, { passedCode: "c" }, "passed"],
  [undefined, { passedCode: "c" }, "changed"],
])("the drafts %j and %j make the pass %s", (typescript, python, pass) => {
  const records = { carve: typescript, [PYTHON]: python };
  expect(bestPassOf("carve", (key) => records[key])).toBe(pass);
});

test("an edit to a shared copy in Python never pushes a maze out of storage", () => {
  const book = bookOn(createStore([], 150));
  book.mazes.add("mine", MAZE);
  book.update(draftKey("#shared-0123abcd", "python"), { code: "x".repeat(80) });
  expect([book.hasUnsavedWork, book.mazes.hasUnsaved]).toEqual([true, false]);
});
