import { expect, test } from "vitest";
import { judge } from "../../src/checks/judge.ts";
import { samePictureCheck } from "../../src/checks/picture/check.ts";
import { sentenceFor } from "../../src/checks/wording.ts";
import { sketchOf } from "../support/sketch.ts";

const failureOf = async (solution, student, cases?) =>
  (await judge(samePictureCheck(cases), sketchOf(student), sketchOf(solution))).failure;

const through = (corners) => corners.map((corner) => `goto(${corner});`).join("");
const fill = (color, first, ...rest) =>
  `penup(); goto(${first}); fillcolor("${color}"); begin_fill(); ${through(rest)} end_fill();`;
const square = (color) => fill(color, "0,0", "90,0", "90,90", "0,90");
const board = "makeBoard(3, 3);";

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
