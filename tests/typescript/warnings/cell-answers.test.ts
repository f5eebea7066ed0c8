import { describe, expect, test } from "vitest";
import { run } from "../../support/sketch.ts";

const printedFor = async (source, ...answers) => (await run(source, { answers })).printed;

describe.each([
  'print(input("?").split(" ").map(Number));',
  'const text = input("?").trim(); print(text.split(",").map(Number));',
  'const BY = ", "; const cut = (s) => s.split(BY); print(cut(input("?")).map(Number));',
  'function ask() { return input("?"); } print(ask().split(/\\s+/).map(Number));',
  'const all = []; all.push(input("?")); print(all[0].split("，").map(Number));',
  'mazeText().split(" "); print(textinput("", "?").split(",").map(Number));',
])("%s", (source) => {
  test.each(["3 4", "3,4", "3，4", "３，４", " 3,  4 ", "3\u30004"])(
    "reads %j as a cell",
    async (answer) => expect(await printedFor(source, answer)).toEqual(["[3, 4]"]),
  );
});

test("each answer suits its own `split`", async () => {
  const source = 'print(input("a").split(" "), input("b").split(","), input("c"));';
  expect(await printedFor(source, "1,2", "3 4", "5，6")).toEqual(['["1", "2"] ["3", "4"] 5，6']);
});

test.each(["red，blue", "1，2，3", "1.5，2", "３", ""])(
  "%j is no cell, and stays as typed",
  async (answer) =>
    expect(await printedFor('const a = input("?"); a.split(" "); print(a);', answer)).toEqual([
      answer,
    ]),
);

test("a sketch that splits nothing gets the answer as typed", async () =>
  expect(await printedFor('print(input("?"));', "３，4")).toEqual(["３，4"]));

test("the console keeps what was typed", async () => {
  const { questions } = await run('input("?").split(" ");', { answers: ["3，4"] });
  expect(questions[0].answer).toBe("3，4");
});
