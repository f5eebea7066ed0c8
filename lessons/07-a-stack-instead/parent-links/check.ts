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

function explainEndless(run: Run, maze: SquareMaze): void {
  const cells = lastSquaresOf(run, maze);
  if (cells.length === 0) return;
  const name = formatCell(cells[0]);
  if (cells.every((cell) => isSameCell(cell, cells[0]))) {
    run.fail(
      {
        en: `The walk back keeps painting ${name}: each round must move on to the square's parent, and the parent of (i, j) is <ts>\`[r, c]\`</ts><py>\`(r, c)\`</py>, not itself.<py> Is the line that moves on indented inside the \`while\`?</py>`,
        zh: `往回走时一直在涂 ${name}：每一轮都要走到这个方格的父方格，而 (i, j) 的父方格是 <ts>\`[r, c]\`</ts><py>\`(r, c)\`</py>，不是它自己。<py>走到父方格的那一行，缩进在 \`while\` 里面吗？</py>`,
      },
      { cells },
    );
  }
  run.fail(
    {
      en: `The sketch goes in a circle through ${name}: mark a square and set its parent only once, inside the \`if\` that finds it new, and leave the entrance's parent \`null\`.`,
      zh: `程序在 ${name} 附近兜圈子：记号和父方格都只记一次，写在发现新方格的那个 \`if\` 里面；入口的父方格要保持为 \`null\`。`,
    },
    { cells },
  );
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
        en: "Only the exit has the path's colour: as you push (i, j), set <ts>`parent[i][j] = [r, c]`</ts><py>`parent[i][j] = (r, c)`</py>, and then follow those links back from the exit.",
        zh: "只有出口涂上了路径的颜色：压入 (i, j) 时要记下 <ts>`parent[i][j] = [r, c]`</ts><py>`parent[i][j] = (r, c)`</py>，最后再从出口顺着这些链接往回走。",
      },
      { cells: walk },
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
          explainEndless(result, inputs.maze);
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
