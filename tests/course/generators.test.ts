/** @module-tag slow */
import { describe, expect, test } from "vitest";
import { Run } from "../../src/checks/run.ts";
import {
  courseEnds,
  distancesFrom,
  factsOfRoads,
  indexOf,
  isDepthFirstTree,
  isRoad,
  paintedRoads,
  wallsOf,
} from "../../src/checks/vocabulary.ts";
import { emptyMaze, join } from "../../src/maze/maze.ts";
import { readText } from "../../src/course/package.ts";
import { cellMovesOf } from "../../src/trace/moves.ts";
import { run } from "../support/sketch.ts";

const FIXED = "lessons/09-generate-on-squares";
const RANDOM = "lessons/10-randomness-and-fog";
/** 25×25 rooms. */
const SIZE = { rows: 51, cols: 51 };

const draw = (file, inputs?) => run(readText(file), inputs);
const roadsOf = async (file, inputs?) => paintedRoads(await draw(file, inputs));
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;

function measure(roads) {
  const { deadEnds, loops, regions } = factsOfRoads(roads, Object.values(courseEnds(roads)));
  expect({ loops, regions }).toEqual({ loops: 0, regions: 1 });
  const steps = distancesFrom(roads, [1, 1])[indexOf(roads, [49, 49])];
  return { deadEnds: (100 * deadEnds) / 25 ** 2, detour: steps / 96 };
}

function roomsOf(roads) {
  const maze = emptyMaze({ rows: (roads.rows - 1) / 2, cols: (roads.cols - 1) / 2 });
  for (const [a, b] of wallsOf(maze)) {
    if (isRoad(roads, [a[0] + b[0] + 1, a[1] + b[1] + 1])) join(maze, a, b);
  }
  return maze;
}

describe("in a fixed order", () => {
  test.each([
    ["recursion", true, 0],
    ["stack", false, 46],
    ["queue", false, 4],
  ])("%s: depth-first is %s, with %d per cent dead ends", async (method, isDepthFirst, share) => {
    const file = `${FIXED}/dig-by-${method}/solution.ts`;
    expect(isDepthFirstTree(roomsOf(await roadsOf(file)))).toBe(isDepthFirst);
    expect(measure(await roadsOf(file, { params: SIZE })).deadEnds).toBeCloseTo(share, 0);
  });

  test("recursion never turns back: each room lies next to the one before", async () => {
    const moves = cellMovesOf(await draw(`${FIXED}/dig-by-recursion/solution.ts`));
    const rooms = moves.map(({ to }) => to).filter(([r, c]) => r % 2 && c % 2);
    const steps = rooms.slice(1).map(([r, c], n) => Math.hypot(r - rooms[n][0], c - rooms[n][1]));
    expect(steps).toEqual(Array(149).fill(2));
  });

  test.each([
    ["stack", "(3, 1)"],
    ["queue", "(1, 3)"],
  ])("with a %s, the last line says that %s adds the last room", async (use, room) => {
    const { printed } = await draw(`${FIXED}/claims.ts`, { params: { use } });
    expect(printed.at(-1)).toBe(`${room} adds (3, 3)`);
  });
});

describe.each([
  { name: "Shuffled recursion", file: "shuffled.ts", by: "recursion", deadEnds: 10, detour: 4.7 },
  {
    name: "Random queue",
    file: "random-queue/solution.ts",
    by: "queue",
    deadEnds: 38,
    detour: 1.03,
  },
  { name: "Random ends", file: "random-ends/solution.ts", by: "ends", deadEnds: 46, detour: 2 },
])("$name", ({ name, file, by, deadEnds, detour }) => {
  const lesson = readText(`${RANDOM}/lesson.md`);
  const mazeOf = (seed) => roadsOf(`${RANDOM}/${file}`, { seed, params: SIZE });

  test("has about the dead ends and detour that lesson 10 teaches", async () => {
    const [en, zh] = Number.isInteger(detour) ? ["about ", "约 "] : ["", ""];
    expect(lesson).toContain(`| ${name} | ${deadEnds}% | ${en}${detour} |`);
    expect(readText(`${RANDOM}/lesson.zh.md`)).toContain(`| ${deadEnds}% | ${zh}${detour} |`);
    const mazes = [];
    for (let seed = 1; seed <= 20; seed++) mazes.push(measure(await mazeOf(seed)));
    expect(Math.abs(mean(mazes.map((maze) => maze.deadEnds)) - deadEnds)).toBeLessThan(1);
    expect(Math.abs(mean(mazes.map((maze) => maze.detour)) / detour - 1)).toBeLessThan(0.1);
  }, 60_000);

  test("is pictured by a typical maze of its own", async () => {
    const seed = Number(new RegExp(`by=${by}&seed=(\\d+)`).exec(lesson)[1]);
    const figure = await roadsOf(`${RANDOM}/figures/way-through.ts`, { seed, params: { by } });
    expect(figure).toEqual(await mazeOf(seed));
    expect(measure(figure).detour).toBeCloseTo(detour, 1);
  });
});

test("fog leaves the maze as it was", async () => {
  expect(await roadsOf(`${RANDOM}/lift-the-fog/solution.ts`)).toEqual(
    await roadsOf(`${RANDOM}/random-ends/solution.ts`),
  );
});

test("about 37 squares stay dry, and none once a wet one is removed", async () => {
  const source = readText(`${RANDOM}/raindrops.ts`);
  async function countDry(code, seed) {
    const { squares } = new Run({}, await run(code, { seed }));
    return 100 - new Set(squares.map(({ cell }) => String(cell))).size;
  }
  const counts = [];
  for (let seed = 1; seed <= 20; seed++) counts.push(await countDry(source, seed));
  expect(Math.abs(mean(counts) - 37)).toBeLessThan(2);
  expect(await countDry(source.replace("dry[n];", "$& dry.splice(n, 1);"), 1)).toBe(0);
});

test.each([
  [FIXED, "claims.ts", "rows=7&cols=7&predict=6"],
  [FIXED, "claims.ts", "rows=7&cols=9&use=queue&predict=5"],
  [RANDOM, "both-ends.ts", "predict=4"],
])("%s/%s?%s explains the square that is painted", async (folder, file, query) => {
  const { predict, ...params } = Object.fromEntries(new URLSearchParams(query));
  const [r, c] = cellMovesOf(await draw(`${folder}/${file}`, { params }))[Number(predict) - 1].to;
  expect(readText(`${folder}/lesson.md`)).toContain(`${file}?${query} "(${r}, ${c})`);
});

test("all five generators play in the lab", () => {
  const entries = [FIXED, RANDOM].flatMap((folder) =>
    readText(`${folder}/lesson.md`).match(/[\w-]+(?=\/task\.md\?lab=generator)/g),
  );
  expect(entries).toEqual([
    "dig-by-recursion",
    "dig-by-stack",
    "dig-by-queue",
    "random-queue",
    "random-ends",
  ]);
});
