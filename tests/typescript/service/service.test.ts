import { expect, test } from "vitest";
import { QUESTIONS } from "../../../src/languages/typescript/service/questions.ts";

/** Asks about the place marked `|`. */
const ask = (question, marked, ...more) =>
  QUESTIONS[question](marked.replace("|", ""), marked.indexOf("|"), ...more);
const offered = (marked) => ask("findSuggestions", marked).map(({ name }) => name);

test("the sketch's names, the student's and the locale's are offered, but not the host's", () => {
  const names = offered("const 步数 = 1; function f(depth) { x| }");
  expect(names).toEqual(expect.arrayContaining(["步数", "depth", "fd", "Math", "return"]));
  const absent = ["Promise", "eval", "setTimeout", "document", "async", "import", "save", "Point"];
  expect(names.filter((name) => absent.includes(name))).toEqual([]);
});

test.each([
  "let fo|",
  "function fo|",
  "function f(a, fo|) {}",
  "const [r, c|] = p;",
  "for (const fo| of a) {}",
])("nothing is offered for the new name in %j", (marked) => expect(offered(marked)).toEqual([]));

test("a student's own function hides ours, and is described by its comment", () => {
  const { card } = ask("findHover", "// Goes\n// on.\nfunction left(n, by = 2) {}\nle|ft(1);");
  expect(card).toEqual({
    signatures: [{ name: "left", parameters: ["n", "by = 2"] }],
    description: { en: "Goes on." },
  });
});

test.each([
  ["goto(|", "goto", 0],
  ["tt.goto(1, |)", "goto", 1],
  ["goto(1, random.randint(|))", "random.randint", 0],
  ["goto(xcor(), |)", "goto", 1],
  ["new Turtle(|)", "Turtle", 0],
  ["const a = []; a.push([1, |])", "array.push", 0],
  ["const { isRoad } = loadMaze(); isRoad(1, |)", "isRoad", 1],
])("the hint in %j is about %s, argument %i", (marked, name, argument) => {
  const hint = ask("findHint", marked);
  expect([hint.card.signatures[0].name, hint.argument]).toEqual([name, argument]);
});

test.each(["goto(1, 2)|", "decorate(() => { | })", "if (|) {}"])(
  "there is no hint in %j",
  (marked) => {
    expect(ask("findHint", marked)).toBeUndefined();
  },
);
