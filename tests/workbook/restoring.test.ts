import { expect, test } from "vitest";
import { bundledMaze } from "../../src/maze/bundled.ts";
import { findReplaced, handInOf, restore } from "../../src/workbook/restoring.ts";
import { Workbook } from "../../src/workbook/workbook.ts";
import { HAND_IN, MAZE } from "./samples.ts";
import { createStore } from "./store.ts";

const bookOn = (store, course = "turtle-maze") => new Workbook(course, () => store);
const contentsOf = (book) => ({ ...handInOf(book), savedAt: HAND_IN.savedAt });
const earlierCode = (book) => book.read("carve").earlier.map(({ code }) => code);

test("a file restored on an empty computer, once or twice, is stored exactly", () => {
  const store = createStore();
  restore(bookOn(store), HAND_IN);
  expect(contentsOf(bookOn(store))).toEqual(HAND_IN);
  expect(findReplaced(bookOn(store), HAND_IN)).toEqual([]);
  restore(bookOn(store), HAND_IN);
  expect(contentsOf(bookOn(store))).toEqual(HAND_IN);
});

test.each([0, 100, 400, 500])(
  "with room for %i characters, all is open and saved again",
  (room) => {
    const book = bookOn(createStore([], room));
    restore(book, HAND_IN);
    const isUnsaved =
      book.hasUnsavedWork || book.mazes.hasUnsaved || book.sketches.hasUnsavedVersions;
    expect([isUnsaved, contentsOf(book)]).toEqual([true, HAND_IN]);
  },
);

test("restoring over work loses no code, hint, pass or unreadable record of either side", () => {
  const book = bookOn(createStore([["turtle-maze:turtle-maze:maze:x", "{"]]));
  for (let i = 0; i <= 20; i++) book.replaceCode("carve", `mine ${i}`);
  book.update("carve", { hintsShown: 3, passedCode: "my pass" });
  book.update("#playground", { seed: 5 });
  book.saveCode("spiral", "only here");
  expect(findReplaced(book, HAND_IN)).toEqual(["carve"]);

  restore(book, HAND_IN);
  const { earlier: _earlier, ...theirs } = HAND_IN.work.carve;
  expect(book.read("carve")).toMatchObject({ ...theirs, hintsShown: 3 });
  expect(earlierCode(book).slice(0, 2)).toEqual(["mine 20", "my pass"]);
  expect([earlierCode(book).length, earlierCode(book).includes("forward(50);\n")]).toEqual([
    23,
    true,
  ]);
  expect(book.read("#playground")).toMatchObject({ seed: 5, code: "circle(40);\n" });
  expect(book.read("spiral").code).toBe("only here");
  expect([...book.unreadable.all().values()].sort()).toEqual(
    ["{", ...Object.values(HAND_IN.unreadable)].sort(),
  );

  book.saveCode("carve", "typed afterwards");
  expect(earlierCode(book)).toHaveLength(23);
});

test("a restored sketch finds its maze, though another has its id or it is here already", () => {
  const mazeOfCarve = (book) => book.mazes.find(book.read("carve").maze.slice("own:".length));
  const clashing = bookOn(createStore());
  const mine = { ...HAND_IN.mazes[0], maze: bundledMaze("small", 1) };
  clashing.mazes.put(mine);
  restore(clashing, HAND_IN);
  expect(clashing.mazes.find("abc")).toEqual(mine);
  expect(mazeOfCarve(clashing)).toMatchObject({ name: "迷宫.txt (2)", maze: MAZE });

  const having = bookOn(createStore());
  const same = having.mazes.add("迷宫.txt", MAZE);
  restore(having, HAND_IN);
  expect([having.mazes.all(), mazeOfCarve(having)]).toEqual([[same], same]);
});

test("clearing removes this course from storage and memory, and nothing else", () => {
  const store = createStore([["elsewhere", "1"]]);
  for (const course of ["turtle-maze-2", "turtle-maze:2"]) restore(bookOn(store, course), HAND_IN);
  const others = [...store.items];
  const book = bookOn(store);
  restore(book, HAND_IN);
  book.setItem("running:carve", "1");
  store.isFull = true;
  restore(book, { ...HAND_IN, student: "Ana", unreadable: { "maze:x": "{" } });
  book.mazes.add("unsaved", MAZE);

  book.clear();
  expect([...store.items]).toEqual(others);
  expect(contentsOf(book)).toEqual({
    ...HAND_IN,
    student: "",
    work: {},
    mazes: [],
    unreadable: {},
  });
});

test("an edit to a shared copy never pushes a maze out of storage", () => {
  const book = bookOn(createStore([], 150));
  book.mazes.add("mine", MAZE);
  book.update("#shared-0123abcd", { code: "x".repeat(80) });
  expect([book.hasUnsavedWork, book.mazes.hasUnsaved]).toEqual([true, false]);
});
