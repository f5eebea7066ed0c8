import {
  allCells,
  checkInkShows,
  checkSearchMoves,
  countPassages,
  defineCheck,
  drawnMaze,
  exitsOf,
  findCell,
  findLoop,
  formatCell,
  isDepthFirstTree,
  isDraggedFromHome,
  isSameCell,
  neighboursOf,
  passagesOf,
  reachableFrom,
  readPassages,
  shortestPath,
  wallsOf,
  type Case,
  type Cell,
  type Goal,
  type Maze,
  type Run,
  type Text,
  type Tools,
} from "turtle-maze/check";

const SEEDED: Case[] = Array.from({ length: 12 }, (_, n) => ({
  seed: n + 1,
  params: { rows: 8, cols: 11 },
}));
const CASES: Case[] = [
  ...SEEDED,
  { seed: 40, params: { rows: 13, cols: 9 } },
  { seed: 41, params: { rows: 10, cols: 16 } },
  { seed: 1, params: { rows: 15, cols: 20 } },
];
const LEAST_DIFFERENT = 11;

/** Only ever used to explain a failure: a right sketch need not have a `visited`. */
const PROBES = [{ read: "visited" }];
/** How many moves or calls of an endless recursion are enough to see what it is doing. */
const SAMPLE = 400;

function forEveryMaze(title: Text, test: (run: Run, maze: Maze) => void): Goal {
  return {
    title,
    async test({ run }) {
      for (const inputs of CASES) {
        const result = await run(inputs, PROBES);
        test(result, drawnMaze(result));
      }
    },
  };
}

/** The cell where the ink begins, for a drawing that lies on the board. */
const firstCell = (run: Run): Cell => findCell(run.board, ...run.segments[0].from)!;

function explainEndless(run: Run): void {
  if (run.status !== "limit" || !run.hasBoard || run.openCalls() < SAMPLE) return;

  const { board } = run;
  const calls = run.calledCells.slice(-SAMPLE);
  if (calls.length === SAMPLE && calls.every((cell) => isSameCell(cell, calls[0]))) {
    run.fail(
      {
        en: `The call for ${formatCell(calls[0])} keeps calling itself with its own cell: pass it the neighbour, as in \`carve(i, j)\`.`,
        zh: `${formatCell(calls[0])} 的调用一直把自己的格子传给自己：要传的是邻居，像 \`carve(i, j)\` 这样。`,
      },
      { cells: [calls[0]] },
    );
  }

  const escape = run.segments.find(({ to }) => !findCell(board, ...to));
  if (escape) {
    run.fail(
      {
        en: "The turtle digs off the board and never comes back: go to a neighbour only if it is `inside`.",
        zh: "海龟挖到棋盘外面，再也回不来了：邻居要先通过 `inside` 的检查，才能走过去。",
      },
      { stretches: [escape] },
    );
  }

  const stops = run.segments.slice(-SAMPLE).map(({ to }) => findCell(board, ...to)!);
  const again = stops.find((cell, n) => stops.slice(0, n).some((each) => isSameCell(each, cell)));
  if (!again) return;
  run.fail(
    {
      en: `The turtle digs into ${formatCell(again)} again and again, so the calls never end: mark each cell as visited before trying its neighbours, and skip the marked ones.<py> Mark with \`=\`, not \`==\`, and make the grid only once, outside \`carve\`.</py>`,
      zh: `海龟一次又一次挖进 ${formatCell(again)}，调用永远结束不了：一到格子就先记为已访问，再去试邻居，并且跳过已访问的邻居。<py>做记号要用 \`=\`，不是 \`==\`；记号表只在 \`carve\` 外面建一次。</py>`,
    },
    { cells: [again] },
  );
}

/** A turtle that does not walk back leaves a dead end by cutting across the maze. */
function explainShortcut(run: Run): void {
  const { board, segments } = run;
  const { stray } = readPassages(board, segments);
  if (stray?.kind !== "diagonal" || isDraggedFromHome(run, stray.stretch)) return;

  const earlier = segments.slice(
    0,
    segments.findIndex((segment) => segment === stray.stretch),
  );
  const dug = earlier.flatMap(({ from, to }) => [from, to].map((end) => findCell(board, ...end)!));
  const ends = [stray.stretch.from, stray.stretch.to].map((end) => findCell(board, ...end)!);
  const isDeadEnd = neighboursOf(board, ends[0]).every((next) =>
    dug.some((cell) => isSameCell(cell, next)),
  );
  if (!isDeadEnd) return;
  const [from, to] = ends.map(formatCell);
  run.fail(
    {
      en: `The turtle cuts across from ${from} to ${to}, because a call that ends does not move it: walk back with \`moveTo(r, c)\` straight after each recursive call<py>, indented as far as that call</py>.`,
      zh: `海龟从 ${from} 斜着穿到了 ${to}，因为调用结束时，海龟不会自己回来：每次递归调用之后，要马上用 \`moveTo(r, c)\` 走回来<py>，缩进要和那次调用对齐</py>。`,
    },
    { stretches: [stray.stretch] },
  );
}

/** If the grid has another name, the sign is a turtle that cannot leave its first row. */
function hasSharedRows(run: Run, reached: Cell[]): boolean {
  const [grid] = run.optionalValues;
  if (Array.isArray(grid)) return Array.isArray(grid[0]) && grid[0] === grid[1];
  return !grid && reached.length === run.board.cols && reached.every(([r]) => r === reached[0][0]);
}

function checkReach(run: Run, maze: Maze): void {
  checkSearchMoves(run, "visited");
  if (countPassages(maze) === 0) {
    run.fail(
      {
        en: "The turtle has not left its first cell yet: with the pen down, call `carve` on each neighbour that is inside and not visited.",
        zh: "海龟还没离开第一个格子：落下笔，对每个在棋盘上、又没访问过的邻居调用 `carve`。",
      },
      { cells: [[0, 0]] },
    );
  }
  const reached = reachableFrom(maze, firstCell(run));
  const names = new Set(reached.map(formatCell));
  const cells = allCells(maze).filter((cell) => !names.has(formatCell(cell)));
  if (cells.length === 0) return;

  if (hasSharedRows(run, reached)) {
    run.fail(
      {
        en: "Marking one cell marks its whole column, because every row of your grid of marks is the same row: make each row anew, as `makeGrid` does in “Dig both ways”.",
        zh: "给一个格子做记号，整列都被记上了，因为记号表的每一行其实是同一行：请像“向两边挖”里的 `makeGrid` 那样，每一行单独建。",
      },
      { cells },
    );
  }
  const isDug = (cell: Cell): boolean => exitsOf(maze, cell).length > 0;
  const island = cells.find(isDug);
  if (island) {
    run.fail(
      {
        en: `${formatCell(island)} is dug but not joined to ${formatCell(reached[0])}: is the pen down for every step into a new cell?`,
        zh: `${formatCell(island)} 挖开了，却和 ${formatCell(reached[0])} 不相通：每次走进新格子时，笔都落下了吗？`,
      },
      { cells },
    );
  }
  const end = reached[reached.length - 1];
  const isOneCorridor = reached.every((cell) => exitsOf(maze, cell).length <= 2);
  if (isOneCorridor && neighboursOf(maze, end).every(isDug)) {
    run.fail(
      {
        en: `The digging stops at the first dead end, ${formatCell(end)}: when a call comes back, go on to the other neighbours, with no \`return\` or \`break\`.`,
        zh: `挖到第一个死胡同 ${formatCell(end)} 就停下了：一次调用回来以后，要接着试其他邻居，不要 \`return\` 或 \`break\`。`,
      },
      { cells: [end] },
    );
  }
  const lost = cells.find((cell) => neighboursOf(maze, cell).some(isDug))!;
  const [there, here] = [lost, neighboursOf(maze, lost).find(isDug)!].map(formatCell);
  run.fail(
    {
      en: `${there} is never reached, though the turtle stood next door on ${here}: does every call try all four directions, right up to the edge?`,
      zh: `海龟到过 ${here}，却始终没去隔壁的 ${there}：每次调用都把四个方向试全了吗？最边上的格子也算进去了吗？`,
    },
    { cells },
  );
}

function checkNoLoop(run: Run, maze: Maze): void {
  const cells = findLoop(maze);
  if (!cells) return;
  // Testing too early opens every wall too, but then each passage is walked just there and back.
  if (wallsOf(maze).length === 0 && run.segments.length > 3 * countPassages(maze)) {
    run.fail(
      {
        en: "Every wall is open, because the turtle steps into cells that are already visited: test a neighbour first, and move only if it is new.",
        zh: "所有的墙都被挖通了，因为海龟连已访问的格子也走了进去：要先检查邻居，没访问过才走过去。",
      },
      { cells },
    );
  }
  run.fail(
    {
      en: `The passages through ${formatCell(cells[0])} form a loop: a deeper call can reach a neighbour while this call waits, so test \`visited\` inside the \`for\` loop, just before each step.`,
      zh: `经过 ${formatCell(cells[0])} 的通道连成了回路：这次调用等着的时候，更深的调用可能已经到过某个邻居，所以要在 \`for\` 循环里面、每走一步之前检查 \`visited\`。`,
    },
    { cells },
  );
}

function checkDepthFirst(run: Run, maze: Maze): void {
  if (isDepthFirstTree(maze)) return;
  const root = firstCell(run);
  const leadsTo = (a: Cell, b: Cell): boolean =>
    shortestPath(maze, root, b)!.some((cell) => isSameCell(cell, a));
  const cells = wallsOf(maze).find(([a, b]) => !leadsTo(a, b) && !leadsTo(b, a))!;
  const [a, b] = cells.map(formatCell);
  run.fail(
    {
      en: `This is a maze, but not depth-first: the turtle turned back from one of ${a} and ${b} while the other was still undug. Finish one neighbour before you mark or dig the next.`,
      zh: `这是一个迷宫，但不是深度优先挖出来的：${a} 和 ${b} 紧挨着，海龟到了其中一个，另一个还没挖就回头了。要把一个邻居彻底挖完，再去挖下一个，或者给它做记号。`,
    },
    { cells },
  );
}

async function checkVariety({ run }: Tools): Promise<void> {
  const runs: Run[] = [];
  for (const inputs of SEEDED) runs.push(await run(inputs, PROBES));
  const mazes = runs.map((each) => JSON.stringify(passagesOf(drawnMaze(each))));
  const count = new Set(mazes).size;
  if (count >= LEAST_DIFFERENT) return;

  const repeat = runs[mazes.findIndex((maze, n) => mazes.indexOf(maze) < n)];
  repeat.fail(
    count === 1
      ? {
          en: "Every seed gives the same maze: put the four directions in a random order with `random.shuffle`, and leave the seed to the page.",
          zh: "不管随机种子是多少，迷宫都一样：请用 `random.shuffle` 打乱四个方向的顺序，也不要在程序里自己设种子。",
        }
      : {
          en: `${SEEDED.length} seeds give only ${count} different mazes: shuffle the directions afresh in every call, not once for the whole maze.`,
          zh: `${SEEDED.length} 个随机种子只挖出了 ${count} 种迷宫：每次调用都要重新打乱方向，不能整个迷宫只打乱一次。`,
        },
    { cells: [firstCell(repeat)] },
  );
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "The digging comes to an end", zh: "能挖完，不会停不下来" },
      async test({ attempt }) {
        for (const inputs of CASES) {
          const result = await attempt(inputs, PROBES);
          explainEndless(result);
          result.checkFinished();
        }
      },
    },
    {
      title: { en: "Every line is a passage", zh: "每条线都是通道" },
      async test({ run }) {
        for (const inputs of CASES) {
          const result = await run(inputs, PROBES);
          explainShortcut(result);
          drawnMaze(result);
          checkInkShows(result);
        }
      },
    },
    forEveryMaze({ en: "Every cell is joined", zh: "所有格子都连通" }, checkReach),
    forEveryMaze({ en: "There are no loops", zh: "没有回路" }, checkNoLoop),
    forEveryMaze({ en: "It goes deep before it turns back", zh: "走到底才回头" }, checkDepthFirst),
    {
      title: { en: "A new seed gives a new maze", zh: "换个随机种子，就换个迷宫" },
      test: checkVariety,
    },
  ],
});
