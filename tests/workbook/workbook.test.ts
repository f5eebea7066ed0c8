import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Workbook } from "../../src/workbook/workbook.ts";
import { createStore } from "./store.ts";

const KEY = "turtle-maze:course:work:carve";

const bookOn = (store, course = "course") => new Workbook(course, () => store);
const earlierCode = (book) => book.read("carve").earlier.map(({ code }) => code);

test("work saved in format 1 opens whole", () => {
  const sample = readFileSync("tests/fixtures/formats/work-1.json", "utf8");
  expect(bookOn(createStore([[KEY, sample]])).read("carve")).toEqual(JSON.parse(sample));
});

test("courses do not share work", () => {
  const store = createStore();
  bookOn(store).saveCode("carve", "a");
  expect(bookOn(store).read("carve").code).toBe("a");
  expect(bookOn(store, "other").read("carve").code).toBeUndefined();
});

test("typing keeps no versions, but typing over another tab's code does", () => {
  const store = createStore();
  const [first, second] = [bookOn(store), bookOn(store)];
  first.saveCode("carve", "a");
  first.saveCode("carve", "ab");
  second.saveCode("carve", "x");
  first.saveCode("carve", "abc");
  expect(earlierCode(first)).toEqual(["x", "ab"]);
});

test("code that is mostly deleted or typed over is kept", () => {
  const book = bookOn(createStore());
  const long = "forward(100);\n".repeat(10);
  book.saveCode("carve", long);
  book.saveCode("carve", `left(1);\n${long}`);
  expect(earlierCode(book)).toEqual([]);
  book.saveCode("carve", "x");
  expect(earlierCode(book)).toEqual([`left(1);\n${long}`]);
});

test("one tab's change of seed leaves the other's code alone", () => {
  const store = createStore();
  const [first, second] = [bookOn(store), bookOn(store)];
  first.saveCode("carve", "old");
  second.saveCode("carve", "new");
  first.update("carve", { seed: 5 });
  expect(second.read("carve")).toMatchObject({ code: "new", seed: 5 });
});

test("resetting twice keeps the code from before the first", () => {
  const book = bookOn(createStore());
  book.saveCode("carve", "mine");
  book.replaceCode("carve", undefined);
  book.replaceCode("carve", undefined);
  expect([book.read("carve").code, earlierCode(book)]).toEqual([undefined, ["mine"]]);
});

test("work that did not fit is saved once there is room", () => {
  const store = createStore();
  const book = bookOn(store);
  store.isFull = true;
  book.saveCode("carve", "a");
  expect([book.hasUnsavedWork, book.allWork().get("carve").code]).toEqual([true, "a"]);
  store.isFull = false;
  book.saveCode("spiral", "b");
  expect([book.hasUnsavedWork, bookOn(store).read("carve").code]).toEqual([false, "a"]);
});

test.each(['{"version":2,"text":"from the future"}', '{"version":1,"code":"cut of'])(
  "the unreadable record %s is set aside, not written over",
  (record) => {
    const store = createStore([[KEY, record]]);
    bookOn(store).saveCode("carve", "new");
    expect([...store.items.values()]).toContain(record);
    expect(bookOn(store).read("carve").code).toBe("new");
  },
);

test("fields that a later page adds survive a save", () => {
  const store = createStore([[KEY, '{"version":1,"later":7}']]);
  bookOn(store).saveCode("carve", "a");
  expect(JSON.parse(store.items.get(KEY)).later).toBe(7);
});
