import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { RunFlag } from "../../src/workbook/run-flag.ts";
import { passOf } from "../../src/workbook/work.ts";
import { Workbook } from "../../src/workbook/workbook.ts";
import { MAZE } from "./samples.ts";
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

test("a pass is marked as changed after an edit or a Reset, until that code is back", () => {
  const book = bookOn(createStore());
  const passAfter = (code) => {
    book.replaceCode("carve", code);
    return passOf(book.read("carve"));
  };
  expect(passAfter("right")).toBeUndefined();
  book.update("carve", { passedCode: "right" });
  expect(["edited", undefined, "right"].map(passAfter)).toEqual(["changed", "changed", "passed"]);
});

/** Two tabs, the first with an edit that storage was too full to take. */
function tabsAfterFullStorage() {
  const store = createStore();
  const [first, second] = [bookOn(store), bookOn(store)];
  first.saveCode("carve", "old");
  store.isFull = true;
  first.saveCode("carve", "first's");
  first.update("carve", { seed: 5 });
  store.isFull = false;
  return { first, second, store };
}

test.each([
  ["code", (book) => book.saveCode("carve", "second's"), "second's", ["first's", "old"]],
  ["Reset", (book) => book.replaceCode("carve", undefined), undefined, ["first's", "old"]],
  ["hint", (book) => book.update("carve", { hintsShown: 1 }), "first's", []],
])("an edit that waited for room keeps another tab's later %s", (_what, change, code, earlier) => {
  const { first, second, store } = tabsAfterFullStorage();
  change(second);
  const { hintsShown } = second.read("carve");
  expect(first.read("carve").code).toBe(code);
  first.saveCode("spiral", "elsewhere");
  const stored = bookOn(store).read("carve");
  expect([stored.code, stored.seed, stored.hintsShown]).toEqual([code, 5, hintsShown]);
  expect(earlierCode(bookOn(store))).toEqual(earlier);
});

test("however two tabs take turns with storage filling up, neither's last code is lost", () => {
  const turn = fc.record({ tab: fc.nat(1), id: fc.constantFrom("a", "b"), isFull: fc.boolean() });
  const law = fc.property(fc.array(turn, { maxLength: 12 }), (turns) => {
    const store = createStore();
    const tabs = [bookOn(store), bookOn(store)];
    const last = new Map();
    for (const [n, { tab, id, isFull }] of turns.entries()) {
      store.isFull = isFull;
      tabs[tab].saveCode(id, `code ${n}`);
      last.set(`${tab} ${id}`, `"code ${n}"`);
    }
    store.isFull = false;
    for (const tab of tabs) tab.saveCode("other", "x");
    for (const code of last.values()) expect([...store.items.values()].join()).toContain(code);
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

/** Nearly full, with a maze and eight earlier versions of a sketch, "7777…" being the newest. */
function crowdedBook() {
  const store = createStore([], 2300);
  const book = bookOn(store);
  book.mazes.add("mine", MAZE);
  for (let n = 0; n <= 8; n++) book.replaceCode("carve", String(n).repeat(200));
  const storedVersions = () =>
    earlierCode(bookOn(store))
      .map((code) => code[0])
      .join("");
  expect(storedVersions()).toBe("76543210");
  return { book, store, storedVersions };
}

test("in full storage the oldest versions give way to code, and the mazes stay", () => {
  const { book, store, storedVersions } = crowdedBook();
  book.saveCode("spiral", "x".repeat(500));
  expect([book.hasUnsavedWork, bookOn(store).mazes.all().length]).toEqual([false, 1]);
  expect(storedVersions()).toBe("76543");
  expect(earlierCode(book)).toHaveLength(8);
});

test("they give way to a maze too", () => {
  const { book, store, storedVersions } = crowdedBook();
  book.mazes.add("another", MAZE);
  expect([bookOn(store).mazes.all().length, storedVersions()]).toEqual([2, "7654321"]);
});

test("no version gives way to code that cannot fit, and shortening that code saves it", () => {
  const { book, store, storedVersions } = crowdedBook();
  book.saveCode("spiral", "x".repeat(5000));
  expect([book.hasUnsavedWork, storedVersions()]).toEqual([true, "76543210"]);
  book.saveCode("spiral", "x");
  expect([book.hasUnsavedWork, bookOn(store).read("spiral").code]).toEqual([false, "x"]);
  expect(storedVersions()).toBe("7654321");
});

test("a maze that gave way to code is stored again when the code is shortened", () => {
  const store = createStore([], 1150);
  const book = bookOn(store);
  book.mazes.add("mine", MAZE);
  book.saveCode("carve", "x".repeat(1000));
  expect([book.hasUnsavedWork, book.mazes.hasUnsaved]).toEqual([false, true]);
  book.saveCode("carve", "x");
  expect([bookOn(store).read("carve").code, bookOn(store).mazes.all().length]).toEqual(["x", 1]);
});

test("removing a maze saves the work that was waiting for room", () => {
  const store = createStore([], 150);
  const book = bookOn(store);
  const { id } = book.mazes.add("mine", MAZE);
  book.update("#shared-0123abcd", { code: "x".repeat(80) });
  book.mazes.remove(id);
  expect(bookOn(store).read("#shared-0123abcd").code).toHaveLength(80);
});

test("code and mazes are in no file from when they are written until one is saved", () => {
  onTestFinished(() => vi.useRealTimers());
  const book = bookOn(createStore());
  const oldestAfter = (change, time) => {
    vi.setSystemTime(time);
    change();
    return book.findOldestNotInFile();
  };
  expect(oldestAfter(() => book.update("carve", { hintsShown: 1 }), 10)).toBeUndefined();
  expect(oldestAfter(() => book.saveCode("carve", "a"), 20)).toBe(20);
  expect(oldestAfter(() => book.saveCode("spiral", "b"), 30)).toBe(20);
  expect(oldestAfter(() => book.markSavedToFile(), 40)).toBeUndefined();
  expect(oldestAfter(() => book.mazes.add("mine", MAZE), 50)).toBe(50);
});

function flagsOfTabs() {
  const store = createStore();
  return [0, 1, 2].map(() => new RunFlag(bookOn(store), "carve"));
}

test("a tab that is only busy answers for its run, and so does one that finishes", () => {
  const [busy, second, third] = flagsOfTabs();
  expect(second.ask()).toBe(false);
  busy.raise();
  expect([second.ask(), second.follow()]).toEqual([true, false]);
  busy.follow();
  expect([second.follow(), third.ask()]).toEqual([true, true]);
  busy.lower();
  expect(third.follow()).toBe(true);
});

test("nobody answers for a run that was cut off, however many tabs ask and close", () => {
  const [dead, second, third] = flagsOfTabs();
  dead.raise();
  dead.abandon();
  second.ask();
  second.lower();
  expect(third.ask()).toBe(true);
  expect([dead.follow(), second.follow(), third.follow()]).toEqual([false, false, false]);
});

test("a run that ends in one tab does not lower the flag of another's", () => {
  const [slow, quick, third] = flagsOfTabs();
  slow.raise();
  quick.raise();
  quick.lower();
  slow.follow();
  expect(third.ask()).toBe(true);
});
