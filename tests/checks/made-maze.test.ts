import { expect, test } from "vitest";
import { findMadeMaze, readMadeMaze } from "../../src/checks/made-maze.ts";
import { bundledMaze } from "../../src/maze/bundled.ts";
import { carveRoute, COURSE_LOOP_ODDS } from "../../src/maze/carve.ts";
import { writeMazeFile } from "../../src/maze/file/write.ts";
import { mazeFromRoute } from "../../src/maze/maze.ts";
import { squaresOf } from "../../src/maze/squares.ts";
import { run } from "../support/sketch.ts";

const fileOf = async (source) => writeMazeFile(findMadeMaze(await run(source)));
const painting = (squares) => `makeBoard(3, 5); for (const [r, c] of ${squares}) paint(r, c);`;

test("passages become road, and decoration does not", async () => {
  const source = `const { size, x0, y0 } = makeBoard(2, 2);
    penup(); goto(x0, y0); pendown(); goto(x0 + size, y0); goto(x0 + size, y0 - size);
    decorate(() => goto(x0, y0));`;
  expect(await fileOf(source)).toBe("5 5\n#####\n    #\n### #\n# #  \n#####\n");
});

test("a given or shown maze is itself, whatever is drawn on it", async () => {
  const given = squaresOf(mazeFromRoute(carveRoute({ rows: 3, cols: 4 }, 5, COURSE_LOOP_ODDS)));
  const onGiven = await run("makeBoard(3, 4); givenRoute(); circle(20);", { seed: 5 });
  expect(findMadeMaze(onGiven)).toEqual(given);
  const onShown = await run("showMaze(); paint(1, 1, 'red');", { seed: 5, maze: "walled" });
  expect(findMadeMaze(onShown)).toEqual(bundledMaze("walled", 5));
});

test.each([
  ["the course's doors", "[[1,0],[1,1],[1,2],[1,3],[1,4]]", "#####\n     \n#####"],
  ["its two gaps", "[[0,3],[1,3],[1,2],[2,2]]", "###S#\n##  #\n##E##"],
  ["its first and last roads", "[[1,1],[1,2],[1,3]]", "#####\n#S E#\n#####"],
])("a painted maze can end at %s", async (_where, squares, rows) => {
  expect(await fileOf(painting(squares))).toBe(`3 5\n${rows}\n`);
});

test.each([
  ["forward(50);", "maze.madeNoBoard"],
  ["makeBoard(3, 3);", "maze.madeNoRoads"],
  [painting("[[1,1]]"), "maze.madeNoRoads"],
  ["makeBoard(3, 3); goto(180, 180);", "maze.madeStrayInk"],
  ["makeBoard(1, 1001); givenRoute();", "maze.madeTooLarge"],
])("%s makes no maze", async (source, key) => {
  const trace = await run(source);
  expect([findMadeMaze(trace), readMadeMaze(trace).key]).toEqual([undefined, key]);
});
