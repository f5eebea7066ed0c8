import {
  allCells,
  bundledMaze,
  checkPaintsOnlyRoads,
  checkSearchMoves,
  defineCheck,
  distancesFrom,
  findPaintedPath,
  formatCell,
  goalOnMazes,
  indexOf,
  isRoad,
  isSameCell,
  lastSquaresOf,
  paintedPath,
  solverCases,
  visitedSquares,
  type Cell,
  type Run,
  type SquareMaze,
} from "turtle-maze/check";
import { explainOneRound, failEndlessWalk } from "../../07-a-stack-instead/search-check.ts";

const CASES = [...solverCases(), { maze: bundledMaze("loops", 1) }];
const OPEN = CASES.filter(({ maze }) => isRoad(maze, maze.exit));

function measure(maze: SquareMaze): (cell: Cell) => number {
  const distances = distancesFrom(maze, maze.entrance);
  return (cell) => distances[indexOf(maze, cell)];
}

function explainEndless(run: Run, maze: SquareMaze): void {
  const cells = lastSquaresOf(run, maze);
  if (cells.length === 0) return;
  if (isRoad(visitedSquares(run), maze.exit)) failEndlessWalk(run, cells);
  const name = formatCell(cells[0]);
  run.fail(
    {
      en: `The search never ends, and comes to ${name} again and again: take a square off the queue in every round, and mark each square as it joins.`,
      zh: `搜索停不下来，一次又一次来到 ${name}：每一轮都要从队列里取走一个方格，方格入队时就要做上记号。`,
    },
    { cells },
  );
}

function checkPath(run: Run, maze: SquareMaze): void {
  const paints = run.paints;
  if (paints.length === 0) {
    run.fail(
      {
        en: `Nothing is painted yet: ${formatCell(maze.entrance)} is waiting in the queue, so take it with \`${run.spell("shift")}\`, paint it and let its neighbours join.`,
        zh: `还没有涂任何方格：${formatCell(maze.entrance)} 正在队列里等着，用 \`${run.spell("shift")}\` 取出它，涂上颜色，再让它的邻居入队。`,
      },
      { cells: [maze.entrance] },
    );
  }
  checkPaintsOnlyRoads(run, maze);
  checkSearchMoves(run, "seen");
  if (!findPaintedPath(run, maze)) {
    const walk = paints.filter(({ color }) => color === paints.at(-1)!.color);
    if (walk.length === 1 && isSameCell(walk[0].cell, maze.exit)) {
      run.fail(
        {
          en: "Only the exit has the path's colour, so there was no link to follow: as (i, j) joins the queue, set <ts>`parent[i][j] = [r, c]`</ts><py>`parent[i][j] = (r, c)`</py>.",
          zh: "只有出口涂上了路径的颜色，说明没有链接可走：(i, j) 入队时，要记下 <ts>`parent[i][j] = [r, c]`</ts><py>`parent[i][j] = (r, c)`</py>。",
        },
        { cells: [maze.exit] },
      );
    }
    if (walk.length === paints.length && isRoad(visitedSquares(run), maze.exit)) {
      run.fail(
        {
          en: "The search reaches the exit, but no path stands out in a colour of its own: `return true` there, so that `paintPath` is called.",
          zh: "搜索到了出口，却没有用另一种颜色画出路径：到出口时要 `return true`，`paintPath` 才会被调用。",
        },
        { cells: [maze.exit] },
      );
    }
  }
  paintedPath(run, maze);
}

function checkShortest(run: Run, maze: SquareMaze): void {
  const distanceOf = measure(maze);
  const path = paintedPath(run, maze);
  const least = distanceOf(maze.exit) + 1;
  if (path.length === least) return;
  const late = path.findIndex((cell, n) => distanceOf(cell) < n);
  const name = formatCell(path[late]);
  run.fail(
    {
      en: `This path has ${path.length} squares, but ${least} are enough: it takes ${late} steps to ${name}, which is only ${distanceOf(path[late])} away. Is the newest square going first? Add with \`${run.spell("push")}\` and take with \`${run.spell("shift")}\`.`,
      zh: `这条路径有 ${path.length} 个方格，其实 ${least} 个就够了：它走了 ${late} 步才到 ${name}，而最少只要 ${distanceOf(path[late])} 步。是不是最新的方格先出来了？要用 \`${run.spell("push")}\` 放入，用 \`${run.spell("shift")}\` 取出。`,
    },
    { cells: [path[late]] },
  );
}

function checkRings(run: Run, maze: SquareMaze): void {
  checkPaintsOnlyRoads(run, maze);
  const distanceOf = measure(maze);
  const reach = isRoad(maze, maze.exit) ? distanceOf(maze.exit) : Infinity;

  // A search may stop as soon as it sees the exit, part of the way round the ring before it.
  const visited = visitedSquares(run);
  const missed = allCells(maze).filter(
    (cell) => distanceOf(cell) >= 0 && distanceOf(cell) < reach - 1 && !isRoad(visited, cell),
  );
  if (missed.length > 0) {
    run.fail(
      {
        en: `${formatCell(missed[0])} is never painted, though a search that spreads evenly must pass it: let every new neighbour join the queue, and paint each square as it leaves.`,
        zh: `${formatCell(missed[0])} 一直没有涂色，可是一圈圈扩散的搜索一定会经过它：每个新邻居都要入队，每个方格出队时都要涂色。`,
      },
      { cells: missed },
    );
  }

  const visits = run.visits;
  const fall = visits.findIndex((cell, n) => n > 0 && distanceOf(cell) < distanceOf(visits[n - 1]));
  if (fall > 0) {
    const [far, near] = [visits[fall - 1], visits[fall]];
    run.fail(
      {
        en: `${formatCell(far)}, at distance ${distanceOf(far)}, is visited before ${formatCell(near)}, at distance ${distanceOf(near)}: always take the square that has waited longest, with \`${run.spell("shift")}\`.`,
        zh: `距离为 ${distanceOf(far)} 的 ${formatCell(far)}，比距离为 ${distanceOf(near)} 的 ${formatCell(near)} 先被访问：每次都要用 \`${run.spell("shift")}\` 取出等得最久的方格。`,
      },
      { cells: [far, near] },
    );
  }

  // One that paints squares as they join the queue gets one ring further.
  const beyond = visits.filter((cell) => distanceOf(cell) > reach + 1);
  if (beyond.length > 0) {
    run.fail(
      {
        en: `The search goes on after finding the exit, as far as ${formatCell(beyond.at(-1)!)}: the first way to arrive is already a shortest, so return at once.`,
        zh: `找到出口以后，搜索还一直走到了 ${formatCell(beyond.at(-1)!)}：最先到达的走法已经是最短的，可以马上返回。`,
      },
      { cells: beyond },
    );
  }
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "The search comes to an end", zh: "搜索能够结束" },
      async test(tools) {
        for (const inputs of CASES) {
          const result = await tools.attempt(inputs);
          explainEndless(result, inputs.maze);
          result.checkFinished();
        }
        await explainOneRound(tools, CASES[0], { en: "queue", zh: "队列" });
      },
    },
    goalOnMazes(
      OPEN,
      { en: "One path joins entrance and exit", zh: "一条路径连接入口和出口" },
      checkPath,
    ),
    goalOnMazes(OPEN, { en: "No path is shorter", zh: "没有更短的路径" }, checkShortest),
    goalOnMazes(
      CASES,
      { en: "It spreads ring by ring, up to the exit", zh: "一圈一圈扩散，到出口为止" },
      checkRings,
    ),
  ],
});
