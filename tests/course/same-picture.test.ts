import { expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { samePictureCheck } from "../../src/checks/picture/check.ts";
import { sentenceFor } from "../../src/checks/wording.ts";
import { prepareCourse } from "../../src/course/prepare.ts";
import { host, sketchOf } from "../support/sketch.ts";
import { courseWith } from "./own-course.ts";

const failureOf = async (solution, student, cases?) =>
  (await judge(samePictureCheck(cases), sketchOf(student), sketchOf(solution))).failure;

const through = (corners) => corners.map((corner) => `goto(${corner});`).join("");
const fill = (color, first, ...rest) =>
  `penup(); goto(${first}); fillcolor("${color}"); begin_fill(); ${through(rest)} end_fill();`;
const square = (color) => fill(color, "0,0", "90,0", "90,90", "0,90");
const board = "makeBoard(3, 3);";
const line = (from, to) => `teleport(${from}); goto(${to});`;
/** Five levels, with the ends of each branch passed through the function named `round`. */
const tree = (round) => `
  function branch(x, y, angle, length, level) {
    if (level === 0) return;
    const [u, v] = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
    teleport(${round}(x), ${round}(y));
    goto(${round}(u), ${round}(v));
    for (const turn of [-0.5, 0.5]) branch(u, v, angle + turn, length * 0.6, level - 1);
  }
  branch(0, -200, Math.PI / 2, 130, 5);`;

test.each([
  [
    "strokes in another order",
    through(["50,0", "50,50"]),
    `teleport(50,50); ${through(["50,0", "20,0", "0,0"])}`,
  ],
  [
    "any colour and width, where the solution chooses no colour",
    "forward(50);",
    'pencolor("red"); pensize(9); forward(50);',
  ],
  ["a tree with its ends rounded", tree("Number"), tree("Math.round")],
  ["a red one too", `color("red"); ${tree("Number")}`, `color("red"); ${tree("Math.round")}`],
  ["a colour by another name", 'pencolor("red"); forward(50);', 'pencolor("#F00"); forward(50);'],
  ["a line drawn over", 'forward(50); pencolor("red"); back(50);', 'pencolor("red"); forward(50);'],
  [
    "a circle begun elsewhere",
    "circle(100);",
    "teleport(100, 100); left(90); circle(100, 130); circle(100, 230);",
  ],
  [
    "a fill in two parts",
    square("red"),
    fill("red", "0,0", "90,90", "90,0") + fill("red", "0,90", "90,90", "0,0"),
  ],
  [
    "dots in another order",
    "dot(9); teleport(40, 0); dot(20);",
    "teleport(40, 0); dot(20); teleport(0, 0); dot(9);",
  ],
  [
    "a square painted and erased",
    `${board} paint(1, 1);`,
    `${board} paint(0, 0); paint(1, 1); erase(0, 0);`,
  ],
  [
    "decoration and printing",
    "dot(9);",
    'dot(9); print(1); decorate(() => { forward(9); write("Hi"); dot(5); });',
  ],
])("%s is the same picture", async (_, solution, student) => {
  expect(await failureOf(solution, student)).toBeUndefined();
});

test.each([
  ["dot(9);", "", "has not drawn anything"],
  ["forward(100);", "forward(102);", "line from (102, 0) to (100, 0) that is not"],
  ["forward(100);", "forward(60);", "line from (100, 0) to (60, 0) is missing"],
  [line("-280, 0", "280, 0"), line("-280, -5", "280, 5"), "from (280, 5) to (42, 1) that is not"],
  [line("-280, 0", "280, 0"), line("-280, 0", "280, 1"), "that is not in the picture"],
  [tree("Number"), tree("Math.round").replace("130, 5", "130, 4"), "is missing"],
  ["makeBoard(500, 500); forward(9);", "makeBoard(500, 500); forward(8.4);", "is missing"],
  ["circle(100);", "circle(103);", "that is not in the picture"],
  ["dot(9);", "dot(20);", "should be a dot of size 9 at (0, 0)"],
  ["forward(9);", "forward(9); dot(5);", "dot of size 5 at (9, 0) that is not"],
  ['write("Hi");', 'write("Ho");', "“Hi” should be written at (0, 0)"],
  ["stamp();", "left(90); stamp();", "should be a stamp"],
  [`${board} paint(1, 2);`, board, "Square (1, 2) should be painted"],
  [`${board} paint(1, 2);`, `${board} paint(1, 2); paint(0, 0);`, "(0, 0) should not be painted"],
  [`${board} paint(1, 2, "red");`, `${board} paint(1, 2);`, "Square (1, 2) should be `red`"],
  [square("red"), fill("red", "0,0", "90,90", "90,0"), "should be filled"],
  [fill("red", "0,0", "90,90", "90,0"), square("red"), "should not be filled"],
  [square("red"), square("blue"), "should be `red`"],
  ['pencolor("red"); forward(50);', "forward(50);", "(50, 0) to (0, 0) should be `red`"],
  ['dot(90, "red"); dot(30, "gold");', 'dot(30, "gold"); dot(90, "red");', "should be `gold`"],
])("%s is not drawn by %s", async (solution, student, words) => {
  const failure = await failureOf(solution, student);
  expect(sentenceFor(failure, "en")).toContain(words);
  expect(sentenceFor(failure, "zh")).toMatch(/\p{Script=Han}/u);
  if (student) expect(Object.values(failure.spots).flat()).not.toEqual([]);
});

test("the background counts, and so does a crash after the last stroke", async () => {
  expect((await failureOf('bgcolor("navy"); dot(9);', "dot(9);")).message.values.color).toBe(
    "navy",
  );
  expect((await failureOf("dot(9);", "dot(9);\noops();")).place.line).toBe(2);
});

test("both sketches get the case's inputs, however the student reaches the picture", async () => {
  const [solution, cases] = ['forward(param("size", 10));', [{ params: { size: "70" } }]];
  expect(await failureOf(solution, "forward(70);", cases)).toBeUndefined();
  expect(await failureOf(solution, "forward(10);", cases)).toBeDefined();
});

test.each([
  ["print(2); print(1);", undefined],
  ['print("2 \\n1"); print(); forward(9);', undefined],
  ["", "Printed line 1 is missing: it should be “2”."],
  ["print(1); print(2);", "Printed line 1 is “1”, but should be “2”."],
  ["print(2); print(1); print(0);", "Printed line 3, “0”, is one too many."],
])("a solution that only prints judges %j by its lines", async (student, sentence) => {
  const failure = await failureOf("for (const n of [2, 1]) print(n);", student);
  expect(failure && sentenceFor(failure, "en")).toBe(sentence);
});

test("a solution that draws in one case is judged by its picture in all", async () => {
  const solution = 'print("Hi"); forward(param("size", 0));';
  const cases = [{ params: { size: 0 } }, { params: { size: 9 } }];
  expect(await failureOf(solution, 'forward(param("size", 0));', cases)).toBeUndefined();
  expect((await failureOf(solution, "forward(9);", cases)).inputs).toEqual(cases[0]);
});

test("a solution that neither draws nor prints passes nobody, and is not published", async () => {
  await expect(failureOf("print();", "")).rejects.toThrow("draws nothing and prints nothing");
  const course = courseWith({ "house/solution.ts": "function house() { forward(9); }" });
  for (const withSolutions of [true, false]) {
    await expect(prepareCourse(course, host, withSolutions)).rejects.toThrow(
      /solution.ts.* draws nothing and prints nothing/,
    );
  }
});
