// Tells a recursion that walks a maze from one that only stands beside a loop.
import {
  distancesFrom,
  formatCell,
  indexOf,
  isSameCell,
  neighboursOf,
  type Cell,
  type Goal,
  type Run,
  type SquareMaze,
} from "turtle-maze/check";

/** How deep helpers and callbacks may nest, in a loop or between one square and the next. */
const MOST_HELPERS = 5;
/** Enough for a call from each direction, through a few helpers. */
const MOST_CALLS_PER_CELL = 20;

interface Search {
  run: Run;
  maze: SquareMaze;
}

/**
 * Whether a recursion went `steps` deep and was called on each cell, wherever the painting is done.
 * One cell may be missed, since a sketch need not make a call for the last.
 */
export function callsWalkTo(run: Run, cells: Cell[], steps: number): boolean {
  const called = run.calledCells;
  const counts = cells.map((cell) => called.filter((each) => isSameCell(each, cell)).length);
  return (
    run.calls.depth >= steps &&
    counts.filter((count) => count === 0).length <= 1 &&
    counts.every((count) => count <= MOST_CALLS_PER_CELL)
  );
}

function callsReachPaint({ run, maze }: Search): boolean {
  const distances = distancesFrom(maze, maze.entrance);
  const furthest = Math.max(...run.visits.map((cell) => distances[indexOf(maze, cell)]));
  return callsWalkTo(run, run.visits, furthest - 1);
}

/** Whether each square is painted as deep as one next door that came before it, or a step deeper. */
function paintFollowsCalls({ run, maze }: Search): boolean {
  // The two ends may be painted outside the recursion.
  const isEnd = (cell: Cell): boolean =>
    isSameCell(cell, maze.entrance) || isSameCell(cell, maze.exit);
  const depths = new Map<string, number>();
  return run.visits.every((cell) => {
    const depth = run.openCalls(cell);
    depths.set(formatCell(cell), depth);
    const leadsHere = (from: Cell): boolean => {
      const step = depth - (depths.get(formatCell(from)) ?? Infinity);
      return isEnd(from) || (step >= 0 && step <= MOST_HELPERS);
    };
    return isEnd(cell) || neighboursOf(maze, cell).some(leadsHere);
  });
}

/** At how many depths of calls the squares were first painted. */
export const countPaintDepths = (run: Run): number =>
  new Set(run.visits.map((cell) => run.openCalls(cell))).size;

/** Give the probes of the other goals, so that their runs are used again. */
export function recursionGoal(mazes: SquareMaze[], probes?: { read: string }[]): Goal {
  return {
    title: { en: "Recursion does the searching", zh: "搜索是靠递归完成的" },
    async test({ run }) {
      const searches: Search[] = [];
      for (const maze of mazes) searches.push({ run: await run({ maze }, probes), maze });
      // A sketch that makes a call only at a fork stays shallow in a small maze.
      const deepens = searches.some((search) => countPaintDepths(search.run) > MOST_HELPERS);
      if (deepens && searches.every(paintFollowsCalls)) return;
      if (searches.every(callsReachPaint)) return;

      const token = searches.find((search) => search.run.usesRecursion());
      token?.run.fail({
        en: "That works, but the calls do not follow the roads, so recursion is not what finds the way. Let each call of `solve` deal with one square, and call `solve(i, j)` for each neighbour. Then you need no stack.",
        zh: "结果是对的，不过调用并没有沿着路一步步深入，所以出路不是靠递归找到的。请让 `solve` 的每次调用只处理一个方格，再对每个邻居调用 `solve(i, j)`。这样就用不着栈了。",
      });
      searches[0].run.fail({
        en: "That works, but no function here calls itself. Keep your loop for lesson 7, which searches with a stack! This exercise is practice in recursion: let `solve` deal with one square, and call `solve(i, j)` for each neighbour.",
        zh: "结果是对的，不过这里没有函数调用它自己。把你的循环留好，第 7 课正要用栈来搜索！这道题练的是递归：让 `solve` 只处理一个方格，再对每个邻居调用 `solve(i, j)`。",
      });
    },
  };
}
