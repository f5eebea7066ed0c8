import {
  bundledMaze,
  checkPaintsOnlyRoads,
  checkSearchMoves,
  defineCheck,
  findPaintedPath,
  formatCell,
  isRoad,
  isSameCell,
  lastSquaresOf,
  paintedPath,
  solverCases,
  type Run,
  type SquareMaze,
} from "turtle-maze/check";
import { failEndlessWalk } from "../search-check.ts";

const CASES = [...solverCases(), { maze: bundledMaze("small", 3) }];
const OPEN = CASES.filter(({ maze }) => isRoad(maze, maze.exit));
const WALLED = CASES.filter((inputs) => !OPEN.includes(inputs));
/** Only ever used to explain a failure: a right sketch need not have a `parent`. */
const PROBES = [{ read: "parent" }];

/** Python's `[[None] * cols] * rows` holds one row many times, so every row gets every link. */
function explainSharedRows(run: Run): void {
  const [grid] = run.optionalValues;
  if (!Array.isArray(grid) || !grid.every(Array.isArray) || !grid[0]?.some(Array.isArray)) return;
  if (new Set(grid.map(String)).size > 1) return;
  run.fail({
    en: "Every row of `parent` is the same <ts>array</ts><py>list</py>, so each link is written into all the rows at once: make the grid with `makeGrid(null)`.",
    zh: "`parent` 的每一行都是同一个<ts>数组</ts><py>列表</py>，所以每条链接都同时写进了所有的行：请用 `makeGrid(null)` 建表。",
  });
}

/** Names the faults of a walk along links, which is in the colour that was used last. */
function explainWalk(run: Run, maze: SquareMaze): void {
  const paints = run.paints;
  const walk = paints.filter(({ color }) => color === paints.at(-1)!.color).map(({ cell }) => cell);
  if (walk.length === 0 || findPaintedPath(run, maze)) return;
  if (walk.length === paints.length) {
    run.fail(
      {
        en: 'All the paint is one colour, so no path stands out: after the search, follow the links from the exit and paint those squares `"tomato"`.',
        zh: '涂过的方格全是一种颜色，看不出路径：搜索结束后，从出口顺着父链接往回走，把沿途的方格涂成 `"tomato"`。',
      },
      { cells: [maze.entrance, maze.exit] },
    );
  }
  const [hasEntrance, hasExit] = [maze.entrance, maze.exit].map((end) =>
    walk.some((cell) => isSameCell(cell, end)),
  );
  if (hasExit && walk.length === 1) {
    run.fail(
      {
        en: "Only the exit has the path's colour: as (i, j) goes on the stack, set <ts>`parent[i][j] = [r, c]`</ts><py>`parent[i][j] = (r, c)`</py>, and then follow those links back from the exit.",
        zh: "只有出口涂上了路径的颜色：压入 (i, j) 时要记下 <ts>`parent[i][j] = [r, c]`</ts><py>`parent[i][j] = (r, c)`</py>，最后再从出口顺着这些链接往回走。",
      },
      { cells: walk },
    );
  }
  if (hasEntrance && walk.length === 1) {
    run.fail(
      {
        en: "Only the entrance has the path's colour: links lead back to it, and it has none of its own, so start the walk at `maze.exit`.",
        zh: "只有入口涂上了路径的颜色：父链接是通向入口的，入口自己没有，所以要从 `maze.exit` 开始往回走。",
      },
      { cells: [maze.entrance, maze.exit] },
    );
  }
  if (hasEntrance && hasExit && 2 * walk.length === paints.length) {
    run.fail(
      {
        en: "The path takes in every dead end that was visited: a square's parent is the neighbour that pushed it, not the square that was popped before it.",
        zh: "路径把访问过的死胡同全算进去了：一个方格的父方格，是把它压入栈的那个邻居，而不是在它之前弹出的方格。",
      },
      { cells: walk },
    );
  }
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "The walk back comes to an end", zh: "往回走能够结束" },
      async test({ attempt }) {
        for (const inputs of CASES) {
          const result = await attempt(inputs);
          // With no way out there is no walk back, so that run ends, and its links can be read.
          if (result.status === "limit") explainSharedRows(await attempt(WALLED[0], PROBES));
          const cells = lastSquaresOf(result, inputs.maze);
          if (cells.length > 0) failEndlessWalk(result, cells);
          result.checkFinished();
        }
      },
    },
    {
      title: { en: "One path joins entrance and exit", zh: "一条路径连接入口和出口" },
      async test({ run }) {
        for (const inputs of OPEN) {
          const result = await run(inputs);
          checkPaintsOnlyRoads(result, inputs.maze);
          checkSearchMoves(result, "seen");
          explainWalk(result, inputs.maze);
          paintedPath(result, inputs.maze);
        }
      },
    },
    {
      title: { en: "With no way out, there is no path", zh: "走不出去时，不画路径" },
      async test({ run }) {
        for (const inputs of WALLED) {
          const result = await run(inputs);
          const { exit } = inputs.maze;
          if (result.paints.some(({ cell }) => isSameCell(cell, exit))) {
            result.fail(
              {
                en: `The exit, ${formatCell(exit)}, is a wall in this maze, yet it is painted: walk back only if the search reached it along roads.`,
                zh: `这个迷宫的出口 ${formatCell(exit)} 是墙，却被涂上了颜色：只有搜索沿着路到达了出口，才能往回走。`,
              },
              { cells: [exit] },
            );
          }
          checkPaintsOnlyRoads(result, inputs.maze);
        }
      },
    },
  ],
});
