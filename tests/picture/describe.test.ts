import { expect, test } from "vitest";
import { readSketch } from "../../src/course/files.ts";
import { fitBoard } from "../../src/maze/board.ts";
import { describeCell } from "../../src/picture/describe/cell.ts";
import { describeTrace } from "../../src/picture/describe/describe.ts";
import { describeDifference } from "../../src/picture/describe/describe.ts";
import { movesOf } from "../../src/trace/moves.ts";
import { run } from "../support/sketch.ts";

async function describe(source, inputs?, locale = "en") {
  const trace = await run(source, inputs);
  expect(trace.message).toBeUndefined();
  return describeTrace(trace, trace.marks.kind.length, locale);
}

const SQUARE = `pencolor("red");
  for (let i = 0; i < 4; i++) { forward(60); forward(40); left(90); }`;

/** `walk` draws through cells on a board of 2 by 3. */
const BOARD = `const { size, x0, y0 } = makeBoard(2, 3);
  function walk(color, width, ...cells) {
    penup(); pencolor(color); pensize(width);
    for (const [r, c] of cells) { goto(x0 + c * size, y0 - r * size); pendown(); }
  }`;

/** The top row, and a way down from its last cell and back along the bottom. */
const HOOK = {
  route: [
    [[[0, 1]], [[0, 2]], [[1, 2]]],
    [[[1, 1]], [[1, 2]], []],
  ],
};

test("a square is a closed shape, however many moves make a side", async () => {
  expect(await describe(SQUARE)).toEqual([
    "A closed shape in red with 4 sides, starting at x 0, y 0. Lengths: all 100. Turns: all left 90°.",
    "These lines reach from x 0 to 100, and from y 0 to 100.",
    "The turtle is at x 0, y 0, facing right.",
  ]);
  expect((await describe(SQUARE, {}, "zh"))[0]).toBe(
    "一个 red 的封闭图形，有 4 条边，起点在坐标 x 0、y 0。长度：都是 100。转弯：都是 左转 90°。",
  );
});

test("an earlier moment tells only what has been drawn by then", async () => {
  const trace = await run(SQUARE);
  expect(describeTrace(trace, 0, "en")).toEqual(["Nothing is drawn."]);
  expect(describeTrace(trace, movesOf(trace)[2] + 1, "en")).toEqual([
    "A line in red with 2 straight parts, from x 0, y 0 to x 100, y 60. Lengths: 100; 60. Turns: left 90°.",
    "These lines reach from x 0 to 100, and from y 0 to 60.",
    "The turtle is at x 100, y 60, facing up.",
  ]);
});

test.each([
  ["circle(50)", "A circle in black of radius 50, with its centre at x 0, y 50."],
  ["for (let i = 0; i < 36; i++) { forward(200); left(170); }", /^A closed shape .* 36 sides/],
  ["forward(30); pencolor('blue'); forward(20)", /^A straight line in blue, 20 long, from x 30/],
  ["forward(50); clear(); hideturtle()", "Nothing is drawn."],
  ["right(30)", "The turtle is at x 0, y 0, with heading 330°."],
  ["dot(12, 'gold')", "Dots (1): gold, 12 wide, at x 0, y 0."],
  ["penup(); goto(5, -7); write('Hi')", "Text (1): “Hi” at x 5, y -7."],
  ["fillcolor('pink'); begin_fill(); circle(9); end_fill()", /^Filled shapes \(1\): pink/],
  ["bgcolor('navy')", "The background is navy."],
  ["for (let i = 0; i < 11; i++) dot()", /; and 3 more\.$/],
  ["for (let i = 0; i < 9; i++) { pencolor(rainbow(i / 9)); forward(1); }", /in 9 colours, 9 long/],
])("%s", async (source, sentence) => {
  expect(await describe(source)).toContainEqual(
    typeof sentence === "string" ? sentence : expect.stringMatching(sentence),
  );
});

test("passages are counted, with their parts, loops and dead ends", async () => {
  const ring = `${BOARD} walk("ivory", 9, [0, 0], [0, 1], [1, 1], [1, 0], [0, 0]);`;
  expect((await describe(`${ring} walk("ivory", 9, [0, 2], [1, 2]);`))[1]).toBe(
    "Lines in ivory join 6 of the 6 cells. Passages: 5. Separate parts: 2. Loops: 1. Dead ends: 2.",
  );
  expect((await describe(`${ring} walk("ivory", 9, [0, 0], [0, 2]);`))[1]).toBe(
    "Lines in ivory join 5 of the 6 cells. Passages: 5. Separate parts: 1. Loops: 1. Dead ends: 1.",
  );
});

test("a path is told from where it began, and a wall that it breaks is named", async () => {
  expect(
    await describe(
      `${BOARD} givenRoute(); pickCell("goal"); walk("red", 5, [1, 2], [1, 0], [0, 0]);`,
      HOOK,
    ),
  ).toEqual([
    "A board of 2 by 3 cells.",
    "It shows a maze. Separate parts: 1. Loops: 0. Dead ends: 2.",
    "Markers: goal (1, 2).",
    "A path in red leads from (1, 2) to (0, 0). Steps: 3. It goes left 2; up 1.",
    "A line in red goes through the wall between (1, 0) and (0, 0).",
    "The turtle is at cell (0, 0), facing up.",
  ]);
});

test("a line is hidden by one as wide, but shows beside a thinner one", async () => {
  const redUnder = async (width) =>
    (
      await describe(
        `${BOARD} walk("red", 9, [0, 0], [0, 2]); walk("blue", ${width}, [0, 2], [0, 1]);`,
      )
    )[1];
  expect(await redUnder(9)).toMatch(/^A path in red leads from \(0, 0\) to \(0, 1\)/);
  expect(await redUnder(4)).toMatch(/^A path in red leads from \(0, 0\) to \(0, 2\)/);
});

test("a diagonal is not taken for a passage", async () => {
  expect((await describe(`${BOARD} walk("red", 5, [0, 0], [1, 1]);`)).slice(1, 3)).toEqual([
    "These lines do not follow a row or column of the board:",
    "A straight line in red, 254.6 long, from cell (0, 0) to cell (1, 1).",
  ]);
});

const CORRIDOR = {
  maze: {
    rows: 3,
    cols: 4,
    road: Uint8Array.of(0, 1, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0),
    entrance: [1, 3],
    exit: [1, 0],
  },
};
const PAINTING = `showMaze();
  for (let c = 0; c < 4; c++) paint(1, c, "tomato");
  paint(0, 1, "skyblue");
  showList([[0, 1]]);`;

test("painted squares make a path from the entrance, or are listed", async () => {
  expect(await describe(PAINTING, CORRIDOR)).toEqual([
    "A board of 3 by 4 squares.",
    "It shows a maze. Separate parts: 1. Loops: 0. Dead ends: 1.",
    "Markers: start (1, 3); exit (1, 0).",
    "A path in tomato leads from (1, 3) to (1, 0). Steps: 3. It goes left 3.",
    "Painted in skyblue: (0, 1).",
    "Squares waiting in the list (1): (0, 1).",
  ]);
});

test("a cell tells what is on it and where it leads", async () => {
  const at = (trace, cell) => describeCell(trace, trace.marks.kind.length, cell, "en");
  const lines = await run(
    `${BOARD} givenRoute(); pickCell("goal"); walk("red", 5, [0, 1], [0, 2], [1, 2]);`,
    HOOK,
  );
  expect(at(lines, [1, 2])).toBe("(1, 2) · goal · turtle · open: up; left · red line: up");
  expect(at(lines, [0, 0])).toBe("(0, 0) · open: right");
  const squares = await run(PAINTING, CORRIDOR);
  expect(at(squares, [0, 1])).toBe("(0, 1) · road · skyblue · waiting in the list");
  expect(at(squares, [2, 2])).toBe("(2, 2) · wall");
});

test("the course's generator joins every cell, and a large maze is only counted", async () => {
  const carve = readSketch("lessons/01-carve-a-maze/carve/solution.ts", "en");
  expect((await describe(carve, { params: { rows: 6, cols: 7 } }))[1]).toMatch(
    /join 42 of the 42 cells. Passages: 41. Separate parts: 1. Loops: 0\./,
  );
  expect((await describe("for (let i = 0; i < 20000; i++) forward(0.01);"))[0]).toBe(
    "The picture is too large to describe in detail. Lines drawn: 20,000. Squares painted: 0.",
  );
});

test("a difference names its cells", () => {
  const onlyFirst = [{ from: [-180, 90], to: [0, 90] }];
  expect(
    describeDifference({ onlyFirst, onlySecond: [], shared: [] }, fitBoard(2, 3), "en"),
  ).toEqual(["Only in yours: cell (0, 0) to cell (0, 1).", "Only in the reference: nothing."]);
});
