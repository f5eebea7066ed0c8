import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { Run } from "../../src/checks/run.ts";
import {
  carveRoute,
  countLoops,
  drawnPath,
  exitsOf,
  findCell,
  mazeFromRoute,
  priorityPath,
  shortestPath,
} from "../../src/checks/vocabulary.ts";
import { loadCheck } from "../../src/course/check/load.ts";
import { readText } from "../../src/course/package.ts";
import { run, sketchOf } from "../support/sketch.ts";
import { mistakeIn } from "./mistake.ts";

const FOLDER = resolve("lessons/04-three-paths");
const read = (file) => readText(join(FOLDER, file));

async function draw(file, inputs) {
  return new Run(inputs, await sketchOf(read(file))(inputs)).checkFinished();
}

/** Each colour's path, with its pen's width in cells, in the order of drawing. */
function pathsOf(result) {
  return [...new Set(result.segments.map(({ color }) => color))].map((colour) => {
    const lines = result.segments.filter(({ color }) => color === colour);
    return { colour, width: lines[0].width / result.board.size, cells: drawnPath(result, lines) };
  });
}

const ordersOf = (letters) =>
  letters.length === 1
    ? [letters]
    : [...letters].flatMap((first) => ordersOf(letters.replace(first, "")).map((o) => first + o));
const ALL_ORDERS = ordersOf("UDLR");
const courseMaze = (rows, cols, seed) => mazeFromRoute(carveRoute({ rows, cols }, seed, 64));

describe("the solutions of three-paths", () => {
  test("fixed priorities draw 70, 68 and 66 cells on seed 969", async () => {
    const result = await draw("three-paths/solution.ts", { seed: 969 });
    expect(result.board).toMatchObject({ rows: 15, cols: 20 });
    expect(
      pathsOf(result).map(({ colour, width, cells }) => [colour, width, cells.length]),
    ).toEqual([
      ["red", expect.closeTo(0.5), 70],
      ["blue", expect.closeTo(0.3), 68],
      ["purple", expect.closeTo(0.1), 66],
    ]);
  });

  const weighted = (params = {}) => draw("three-paths/solution-weighted.ts", { seed: 969, params });
  const cellsOf = (result) => pathsOf(result).map(({ cells }) => String(cells));

  test("weighted directions draw three different paths on seed 969", async () => {
    expect(new Set(cellsOf(await weighted())).size).toBe(3);
  });

  test.each(["up", "down", "left", "right"])("%s is a control that changes paths", async (name) => {
    const usual = await weighted();
    const control = usual.trace.params.find((param) => param.name === name);
    expect(control).toMatchObject({ min: 0, max: 10, step: 1 });
    expect(cellsOf(await weighted({ [name]: control.max }))).not.toEqual(cellsOf(usual));
  });

  test("a direction without weight is tried last, but still tried", async () => {
    const result = await weighted({ up: 0, down: 0, left: 0, right: 5 });
    const path = String(priorityPath(result.given, [0, 0], [14, 19], "RUDL"));
    expect(cellsOf(result)).toEqual([path, path, path]);
  });
});

test("any three different orders come apart on one of the check's mazes", async () => {
  const folder = join(FOLDER, "three-paths");
  const alike = sketchOf(mistakeIn(folder, "same order thrice"));
  const cases = [];
  const spy = (inputs, probes) => (cases.push(inputs), alike(inputs, probes));
  await (await loadCheck(folder)).judge(spy, sketchOf(read("three-paths/solution.ts")));
  expect(cases.length).toBeLessThanOrEqual(25);

  const tables = cases.map(({ route, params: { start, goal } }) =>
    ALL_ORDERS.map((order) => String(priorityPath(mazeFromRoute(route), start, goal, order))),
  );
  for (let a = 0; a < ALL_ORDERS.length; a++) {
    for (let b = 0; b < a; b++) {
      for (let c = 0; c < b; c++) {
        const part = tables.some((paths) => new Set([paths[a], paths[b], paths[c]]).size === 3);
        expect(part, String([a, b, c].map((n) => ALL_ORDERS[n]))).toBe(true);
      }
    }
  }
});

describe("what lesson 4 says", () => {
  test.each([
    { seed: 242, move: 9, from: [3, 5], to: [3, 4], passes: [4, 5] },
    { seed: 374, move: 25, from: [3, 1], to: [4, 1], passes: [2, 1] },
  ])("the prediction on seed $seed", async ({ seed, move, from, to, passes }) => {
    expect(read("lesson.md")).toContain(`example.ts?seed=${seed}&predict=${move} `);
    const { segments, board, given } = await draw("example.ts", { seed });
    const line = segments[move - 1];
    expect([line.from, line.to].map((point) => findCell(board, ...point))).toEqual([from, to]);
    expect(exitsOf(given, from)).toContainEqual(passes);
  });

  test("the 24 orders find 6 paths of 66 to 156 cells, and the shortest has 58", () => {
    const maze = courseMaze(15, 20, 969);
    const paths = ALL_ORDERS.map((order) => priorityPath(maze, [0, 0], [14, 19], order));
    const lengths = paths.map((path) => path.length);
    expect(countLoops(maze)).toBe(8);
    expect(new Set(paths.map(String)).size).toBe(6);
    expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([66, 156]);
    expect(shortestPath(maze, [0, 0], [14, 19])).toHaveLength(58);
  });

  test("the figure of a hundred small mazes counts the course's own", async () => {
    const mazes = Array.from({ length: 100 }, (_, n) => courseMaze(10, 10, n + 1));
    const counts = mazes.map((maze) => {
      const paths = ["UDLR", "RLDU", "DRUL"].map((o) => priorityPath(maze, [0, 0], [9, 9], o));
      return String(new Set(paths.map(String)).size);
    });
    const { labels } = await run(read("figures/hundred-mazes.ts"));
    expect(labels.map(({ text }) => text)).toEqual(counts.sort());
    expect(counts.filter((count) => count === "3")).toHaveLength(23);
    expect(mazes.filter((maze) => countLoops(maze) === 0)).toHaveLength(12);
    expect(countLoops(courseMaze(10, 10, 11))).toBe(0);
  });

  test.each(["2 3", "2,3", "2，3", " 2 ,  3 "])("a cell can be typed as %j", async (answer) => {
    const { board, segments, output } = await draw("ask.ts", { answers: [answer, "7 9"] });
    expect(output).toEqual([]);
    expect(findCell(board, ...segments[0].from)).toEqual([2, 3]);
    expect(findCell(board, ...segments.at(-1).to)).toEqual([7, 9]);
  });

  test.each(["", "2", "8 0", "0 10", "-1 0", "1.5 2", "1 2 3", "a b"])(
    "%j is refused, and asked for again",
    async (answer) => {
      const { status, printed } = await run(read("ask.ts"), { answers: [answer, "0 0", "1 1"] });
      expect(status).toBe("done");
      expect(printed[0]).toContain("is not a cell");
    },
  );
});
