import {
  allCells,
  bundledMaze,
  carveRoute,
  checkSearchEnds,
  defineCheck,
  describeValue,
  distancesFrom,
  formatCell,
  indexOf,
  isRoad,
  isSameCell,
  mazeFromRoute,
  neighboursOf,
  solverCases,
  squaresOf,
  type Cell,
  type Goal,
  type Run,
  type SquareMaze,
  type Text,
} from "turtle-maze/check";
import { recursionGoal } from "../recursion-check.ts";

const carved = (rows: number, cols: number, seed: number): SquareMaze =>
  squaresOf(mazeFromRoute(carveRoute({ rows, cols }, seed, 8)));

/** The exit is open, but a wall runs right across the maze. */
function cutInTwo(maze: SquareMaze, row: number): SquareMaze {
  return { ...maze, road: maze.road.slice().fill(0, row * maze.cols, (row + 1) * maze.cols) };
}

/** The entrance is in the bottom edge, where an index cannot wrap round as Python's -1 does. */
function turned(maze: SquareMaze): SquareMaze {
  const size = { rows: maze.cols, cols: maze.rows };
  const turn = ([r, c]: Cell): Cell => [c, r];
  const road = Uint8Array.from(allCells(size), (cell) => +isRoad(maze, turn(cell)));
  return { ...size, road, entrance: turn(maze.exit), exit: turn(maze.entrance) };
}

/** With no way out, a search must look below the entrance, whatever its order. */
const FROM_BELOW = cutInTwo(turned(carved(6, 7, 30)), 6);
const MAZES = [...solverCases().map(({ maze }) => maze), FROM_BELOW, bundledMaze("small", 2)];
const PROBES = [{ read: "found" }];

interface Search {
  run: Run;
  maze: SquareMaze;
  /** Each square that was painted, in the order of its first coat. */
  visits: Cell[];
}

function forEveryMaze(title: Text, test: (search: Search) => void): Goal {
  return {
    title,
    async test({ attempt }) {
      for (const maze of MAZES) {
        const run = await attempt({ maze }, PROBES);
        test({ run, maze, visits: run.visits });
      }
    },
  };
}

const has = (cells: Cell[], cell: Cell): boolean => cells.some((each) => isSameCell(each, cell));

function checkEnds({ run, maze }: Search): void {
  const isAtBottom = run.calledCells.slice(-1).some(([r]) => r >= maze.rows - 1);
  if (maze === FROM_BELOW && run.status === "error" && isAtBottom) {
    run.fail(
      {
        en: "This entrance is in the bottom row, and looking below it crashes, because `visited` has no such row: ask `maze.isRoad` first, which is `false` outside the maze.",
        zh: "这个迷宫的入口在最下面一行，往下一看程序就出错了，因为 `visited` 里没有那一行：请先问 `maze.isRoad`，它对迷宫外面的位置会回答 `false`。",
      },
      { cells: [maze.entrance] },
    );
  }
  checkSearchEnds(run, maze);
}

function checkWalk({ run, maze, visits }: Search): void {
  if (visits.length === 0 || !isSameCell(visits[0], maze.entrance)) {
    const name = formatCell(maze.entrance);
    run.fail(
      visits.length === 0 && maze === MAZES[0]
        ? {
            en: `The search never sets foot on the entrance, ${name}: test whether a square is visited before you mark it, and then paint it.`,
            zh: `搜索连入口 ${name} 都没踏上：要先检查方格是否已访问，再做记号，然后涂色。`,
          }
        : {
            en: `This maze's entrance is ${name}, but the painting does not start there: begin at \`maze.entrance\`, and paint each square as you reach it.`,
            zh: `这个迷宫的入口是 ${name}，涂色却不是从那里开始的：请从 \`maze.entrance\` 出发，每到一个方格就涂色。`,
          },
      { cells: [maze.entrance] },
    );
  }
  const leap = visits.find(
    (cell, n) => n > 0 && !neighboursOf(maze, cell).some((each) => has(visits.slice(0, n), each)),
  );
  if (!leap) return;
  run.fail(
    {
      en: `The search leaps to ${formatCell(leap)}, which touches no square painted before it: step only to the four squares \`around\`, and paint each one.`,
      zh: `搜索跳到了 ${formatCell(leap)}，它和之前涂过的方格都不相邻：每一步只能走向 \`around\` 里的四个方格，而且每个都要涂色。`,
    },
    { cells: [leap] },
  );
}

function checkYes({ run, maze, visits }: Search): void {
  const { exit } = maze;
  if (has(visits, exit)) return;
  const name = formatCell(exit);
  const fail = (text: Text): never => run.fail(text, { cells: [exit] });
  if (!neighboursOf(maze, exit).some((cell) => has(visits, cell))) {
    fail({
      en: `\`found\` is \`true\`, but the search never reached the exit, ${name}: say \`true\` only at the exit, or when a neighbour has said so.`,
      zh: `\`found\` 是 \`true\`，可搜索根本没走到出口 ${name}：只有到了出口，或者有邻居回答了 \`true\`，才能回答 \`true\`。`,
    });
  }
  fail(
    isRoad(maze, exit)
      ? {
          en: `The exit, ${name}, is found but not painted: paint a square before you ask whether it is the exit.`,
          zh: `出口 ${name} 找到了，却没有涂色：要先给方格涂色，再问它是不是出口。`,
        }
      : {
          en: `\`found\` is \`true\`, but this maze's exit, ${name}, is walled up: test for a wall before you test for the exit.`,
          zh: `\`found\` 是 \`true\`，可这个迷宫的出口 ${name} 被墙堵住了：要先判断是不是墙，再判断是不是出口。`,
        },
  );
}

function checkNo({ run, maze, visits }: Search): void {
  if (has(visits, maze.exit)) {
    const name = formatCell(maze.exit);
    run.fail(
      {
        en: `The search reached the exit, ${name}, yet \`found\` is \`false\`: the exit must say \`true\` (\`isExit(r, c)\` can compare row and column<py>; a list never equals a tuple</py>), and every waiting call must pass it on.`,
        zh: `搜索到过出口 ${name}，\`found\` 却是 \`false\`：出口要回答 \`true\`（\`isExit(r, c)\` 会比较行和列<py>；列表永远不等于元组</py>），等着的每一次调用也都要把它传回去。`,
      },
      { cells: [maze.exit] },
    );
  }
  const distances = distancesFrom(maze, maze.entrance);
  const isMissed = (cell: Cell): boolean =>
    distances[indexOf(maze, cell)] >= 0 && !has(visits, cell);
  const from = visits.findLast((cell) => neighboursOf(maze, cell).some(isMissed));
  if (!from) return;
  const to = neighboursOf(maze, from).find(isMissed)!;
  run.fail(
    {
      en: `The search gives up without trying ${formatCell(to)}, though it is next to ${formatCell(from)}: ask all four neighbours with \`solve(i, j)\`, as one \`false\` settles nothing.<py> Is \`return False\` indented so far that it is inside the loop?</py>`,
      zh: `${formatCell(to)} 就在 ${formatCell(from)} 旁边，搜索却没试它就放弃了：四个邻居都要用 \`solve(i, j)\` 问到，只有一个 \`false\` 说明不了问题。<py>\`return False\` 是不是缩进太多，跑到循环里面去了？</py>`,
    },
    { cells: [to] },
  );
}

/** A verdict is right if the painted squares prove it. */
function checkVerdict(search: Search): void {
  const { run, maze } = search;
  const [found] = run.values;
  if (found === true) return checkYes(search);
  if (found === false) return checkNo(search);
  run.fail(
    {
      en: `\`found\` is \`${describeValue(found)}\`, but should be \`true\` or \`false\`: every way out of \`solve\` must return one of them, even after the loop.`,
      zh: `\`found\` 是 \`${describeValue(found)}\`，可它应该是 \`true\` 或 \`false\`：\`solve\` 不管从哪里结束，都要返回其中一个，循环后面也不例外。`,
    },
    { cells: [maze.entrance] },
  );
}

function checkStops({ run, maze, visits }: Search): void {
  const n = visits.findIndex((cell) => isSameCell(cell, maze.exit));
  const cells = visits.slice(n + 1);
  if (n < 0 || cells.length === 0) return;
  run.fail(
    {
      en: `The exit is found, but the search goes on to ${formatCell(cells[0])}: return \`true\` the moment that a neighbour says \`true\`.`,
      zh: `出口已经找到了，搜索却还接着走到了 ${formatCell(cells[0])}：只要有一个邻居回答 \`true\`，就立刻返回 \`true\`。`,
    },
    { cells },
  );
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    forEveryMaze({ en: "It keeps to the roads, and ends", zh: "只走路，而且能结束" }, checkEnds),
    forEveryMaze({ en: "It walks from the entrance", zh: "从入口一步一步走" }, checkWalk),
    forEveryMaze(
      { en: "The answer is right, way out or not", zh: "有没有出路，都回答正确" },
      checkVerdict,
    ),
    forEveryMaze({ en: "It stops at the exit", zh: "找到出口就停下" }, checkStops),
    recursionGoal(MAZES, PROBES),
  ],
});
