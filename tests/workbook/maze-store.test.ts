import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundledMaze } from "../../src/maze/bundled.ts";
import { readMazeFile } from "../../src/maze/file/read.ts";
import { courseEnds } from "../../src/maze/squares.ts";
import { Workbook } from "../../src/workbook/workbook.ts";
import { createStore } from "./store.ts";

const KEY = "turtle-maze:course:maze:abc";
const SAMPLE = readFileSync("tests/fixtures/formats/maze-1.json", "utf8");

const bookOn = (store) => new Workbook("course", () => store);
const namesIn = (book) =>
  book.mazes
    .all()
    .map(({ name }) => name)
    .sort();

function openField(side) {
  const size = { rows: side, cols: side };
  return { ...size, road: new Uint8Array(side * side).fill(1), ...courseEnds(size) };
}

test("a maze saved in format 1 opens whole", () => {
  const maze = readMazeFile("#S###\n#   #\n###E#");
  expect(bookOn(createStore([[KEY, SAMPLE]])).mazes.all()).toEqual([
    { id: "abc", name: "迷宫.txt", addedAt: 1798200000000, maze },
  ]);
});

test("a maze takes a character for six squares, and is the same object while it lasts", () => {
  const store = createStore();
  const own = bookOn(store).mazes.add("large", bundledMaze("large", 1));
  expect([...store.items.values()][0].length).toBeLessThan((101 * 101) / 6 + 150);
  const { mazes } = bookOn(store);
  expect(mazes.find(own.id)).toEqual(own);
  expect(mazes.find(own.id)).toBe(mazes.all()[0]);
});

test("another maze of the same name is numbered, and the same one is kept once", () => {
  const book = bookOn(createStore());
  for (const seed of [1, 2, 1, 2, 3]) book.mazes.add("a", bundledMaze("small", seed));
  expect(namesIn(book)).toEqual(["a", "a (2)", "a (3)"]);
});

test("tabs see each other's additions and removals", () => {
  const store = createStore();
  const [first, second] = [bookOn(store), bookOn(store)];
  const { id } = first.mazes.add("a", openField(3));
  second.mazes.add("b", openField(3));
  expect(namesIn(first)).toEqual(["a", "b"]);
  second.mazes.remove(id);
  expect(first.mazes.find(id)).toBeUndefined();
});

test.each([
  ["from a later format", SAMPLE.replace('"version":1', '"version":2')],
  ["cut off", SAMPLE.slice(0, 60)],
  ["short of squares", SAMPLE.replace('"rows":3', '"rows":9')],
  ["not in base64", SAMPLE.replace("Q4Q=", "??")],
  ["with an end outside", SAMPLE.replace("[2,3]", "[3,3]")],
])("a record that is %s is left alone", (_how, record) => {
  const store = createStore([[KEY, record]]);
  const book = bookOn(store);
  book.mazes.add("new", openField(3));
  expect([namesIn(book), store.items.get(KEY)]).toEqual([["new"], record]);
});

test("mazes past their share of storage stay in memory until there is room", () => {
  const store = createStore();
  const book = bookOn(store);
  const [first] = ["a", "b", "c"].map((name) => book.mazes.add(name, openField(2001)));
  expect([namesIn(book), namesIn(bookOn(store))]).toEqual([
    ["a", "b", "c"],
    ["a", "b"],
  ]);
  book.mazes.remove(first.id);
  expect([book.mazes.hasUnsaved, namesIn(bookOn(store))]).toEqual([false, ["b", "c"]]);
});

test("the largest maze gives way to code, and still works", () => {
  const store = createStore([], 2500);
  const book = bookOn(store);
  book.mazes.add("small", openField(5));
  book.mazes.add("large", openField(101));
  book.saveCode("carve", "x".repeat(1000));
  expect([bookOn(store).read("carve").code.length, namesIn(bookOn(store))]).toEqual([
    1000,
    ["small"],
  ]);
  expect([book.mazes.hasUnsaved, namesIn(book)]).toEqual([true, ["large", "small"]]);
});

test("no maze gives way to code that would not fit anyway", () => {
  const store = createStore([], 2500);
  const book = bookOn(store);
  book.mazes.add("large", openField(101));
  book.saveCode("carve", "x".repeat(3000));
  expect([book.hasUnsavedWork, namesIn(bookOn(store))]).toEqual([true, ["large"]]);
});
