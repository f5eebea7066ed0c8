// The last goal of both exercises: the search itself must be the recursion.
import {
  distancesFrom,
  formatCell,
  indexOf,
  isSameCell,
  neighboursOf,
  type Goal,
  type Run,
  type SquareMaze,
} from "turtle-maze/check";

/** A loop paints at a few depths at most: in itself, or in its helpers. */
const MOST_DEPTHS_OF_A_LOOP = 4;

interface Search {
  run: Run;
  maze: SquareMaze;
}

/** Whether calls pile up as the paint spreads, if only at the forks. */
function paintsEverDeeper({ run, maze }: Search): boolean {
  const inner = run.visits.slice(1).filter((cell) => !isSameCell(cell, maze.exit));
  const depths = new Map<string, number>([[formatCell(maze.entrance), 0]]);
  for (const cell of inner) {
    const depth = run.openCalls(cell);
    const before = neighboursOf(maze, cell).map((each) => depths.get(formatCell(each)) ?? Infinity);
    if (depth < Math.min(...before)) return false;
    depths.set(formatCell(cell), depth);
  }
  return new Set([...depths.values()].slice(1)).size > MOST_DEPTHS_OF_A_LOOP;
}

/** Whether a recursion went to each square, though the painting may be done outside it. */
function callsOnEachSquare({ run, maze }: Search): boolean {
  const called = new Set(run.calledCells.map(formatCell));
  const distances = distancesFrom(maze, maze.entrance);
  return run.visits.every(
    (cell) =>
      isSameCell(cell, maze.exit) ||
      (called.has(formatCell(cell)) && distances[indexOf(maze, cell)] <= run.calls.depth),
  );
}

/** Give the probes of the other goals, so that their runs are used again. */
export function recursionGoal(mazes: SquareMaze[], probes?: { read: string }[]): Goal {
  return {
    title: { en: "Recursion does the searching", zh: "搜索是靠递归完成的" },
    async test({ run }) {
      const searches: Search[] = [];
      for (const maze of mazes) searches.push({ run: await run({ maze }, probes), maze });
      if (searches.some(paintsEverDeeper) || searches.every(callsOnEachSquare)) return;

      const token = searches.find((search) => search.run.usesRecursion());
      token?.run.fail({
        en: "That works, but a loop does the searching, and the recursion only stands beside it. Let each call of `solve` deal with one square, and call `solve(i, j)` for each neighbour.",
        zh: "结果是对的，不过搜索是循环完成的，递归并没有参与。请让 `solve` 的每次调用只处理一个方格，再对每个邻居调用 `solve(i, j)`。",
      });
      searches[0].run.fail({
        en: "That works, but no function here calls itself. Keep your loop for lesson 7, which searches with a stack! This exercise is practice in recursion: let `solve` deal with one square, and call `solve(i, j)` for each neighbour.",
        zh: "结果是对的，不过这里没有函数调用它自己。把你的循环留好，第 7 课正要用栈来搜索！这道题练的是递归：让 `solve` 只处理一个方格，再对每个邻居调用 `solve(i, j)`。",
      });
    },
  };
}
