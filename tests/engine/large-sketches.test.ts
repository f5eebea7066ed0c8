/** @module-tag slow */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { carveRoute, COURSE_LOOP_ODDS } from "../../src/maze/carve.ts";
import { mazeFromRoute } from "../../src/maze/maze.ts";
import { squaresOf } from "../../src/maze/squares.ts";
import { run } from "../support/sketch.ts";

const BOARD = `const side = 500, { size, x0, y0 } = makeBoard(side, side);
  const grid = (make) => Array.from({ length: side }, () => Array.from({ length: side }, make));
  const moveTo = (r, c) => goto(x0 + c * size, y0 - r * size);
  const isInside = (r, c) => r >= 0 && r < side && c >= 0 && c < side;
  const around = (r, c) => random.shuffle([[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]);
  let count = 0;`;

test.each([
  [
    "a maze carved through forEach",
    `const visited = grid(() => false);
    function carve(r, c) {
      visited[r][c] = true; count++;
      around(r, c).forEach(([i, j]) => {
        if (isInside(i, j) && !visited[i][j]) { moveTo(i, j); carve(i, j); moveTo(r, c); }
      });
    }
    carve(0, 0); print(count);`,
    "250000",
  ],
  [
    "a maze with loops that records its route",
    `const visited = grid(() => false), route = grid(() => []);
    const isJoined = (r, c, i, j) => route[r][c].some(([a, b]) => a === i && b === j);
    function carve(r, c) {
      visited[r][c] = true; count++;
      for (const [i, j] of around(r, c)) {
        if (!isInside(i, j)) continue;
        if (visited[i][j] && (isJoined(r, c, i, j) || random.randint(0, 63) > 0)) continue;
        route[r][c].push([i, j]); route[i][j].push([r, c]);
        penup(); moveTo(r, c); pendown(); moveTo(i, j);
        if (!visited[i][j]) carve(i, j);
      }
    }
    carve(0, 0); print(count);`,
    "250000",
  ],
  [
    "three searches of a given maze",
    `const route = givenRoute(), [goalRow, goalCol] = pickCell("goal");
    for (const color of ["red", "green", "blue"]) {
      const seen = grid(() => false), path = [];
      function search(r, c) {
        seen[r][c] = true; path.push([r, c]);
        if (r === goalRow && c === goalCol) return true;
        for (const [i, j] of random.shuffle([...route[r][c]])) if (!seen[i][j] && search(i, j)) return true;
        path.pop();
      }
      if (search(0, 0)) count++;
      pencolor(color);
      for (const [r, c] of path) moveTo(r, c);
    }
    print(count);`,
    "3",
  ],
])("the budget admits %s, 500×500", async (_, source, result) => {
  const { printed, message } = await run(BOARD + source);
  expect({ printed, message }).toEqual({ printed: [result], message: undefined });
});

const maze = squaresOf(mazeFromRoute(carveRoute({ rows: 500, cols: 500 }, 1, COURSE_LOOP_ODDS)));

test.each([
  [
    "arrays",
    "Array.from({ length: 1001 }, () => Array(1001).fill(null))",
    "from[i][j]",
    "from[i][j] = [r, c]",
  ],
  ["a Map", "new Map()", "from.has(`${i},${j}`)", "from.set(`${i},${j}`, [r, c])"],
  ["an object", "{}", 'from[i + "," + j]', 'from[i + "," + j] = [r, c]'],
  [
    "three objects",
    "{}, seen = {}, distance = {}",
    "seen[`${i},${j}`]",
    "const key = `${i},${j}`; seen[key] = true; from[key] = [r, c]; distance[key] = distance[`${r},${c}`] + 1",
  ],
])("the budget admits a 1001×1001 breadth-first search with %s", async (_, empty, seen, mark) => {
  const source = `const maze = loadMaze(), from = ${empty}, queue = [maze.entrance];
    let count = 0;
    while (queue.length > 0) {
      const [r, c] = queue.shift();
      for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
        const i = r + dr;
        const j = c + dc;
        if (maze.isRoad(i, j) && !${seen}) { ${mark}; queue.push([i, j]); count++; }
      }
    }
    print(count);`;
  const { printed, message } = await run(source, { maze });
  const roads = maze.road.filter(Boolean).length;
  expect({ printed, message }).toEqual({ printed: [`${roads}`], message: undefined });
});

describe("on a huge board", () => {
  const HUGE = "const { size, x0, y0 } = makeBoard(1000, 1000);";

  test("lesson 1's maze is carved, 1000×1000", async () => {
    const source = readFileSync("lessons/01-carve-a-maze/carve/solution.ts", "utf8");
    const { status, marks } = await run(source, { params: { rows: 1000, cols: 1000 } });
    expect([status, marks.kind.length > 2 * 1000 * 1000 - 2]).toEqual(["done", true]);
  });

  test.each([
    "while (true) {}",
    "while (true) { goto(x0, y0); goto(x0 + size, y0); }",
    "function down(n) { paint(0, 0); down(n + 1); } down(0);",
  ])("%s is stopped as soon as on a small one", async (endless) => {
    const lengths = [];
    for (const board of [HUGE, HUGE.replaceAll("1000", "10")]) {
      const { status, steps } = await run(board + endless);
      expect(status).toBe("limit");
      lengths.push(steps.length);
    }
    expect(lengths[0] / lengths[1]).toBeLessThan(1.001);
  });
});
