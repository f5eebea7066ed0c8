import {
  carveRoute,
  checkInkShows,
  checkSearchMoves,
  defineCheck,
  drawnPath,
  exitsOf,
  findCell,
  formatCell,
  isJoined,
  isSameCell,
  shortestPath,
  type Case,
  type Cell,
  type Run,
  type Tools,
} from "turtle-maze/check";

function maze(rows: number, cols: number, seed: number, ends: Cell[], loopOdds?: number): Case {
  const [start, goal] = ends;
  const route = carveRoute({ rows, cols }, seed, loopOdds);
  return { seed, params: { rows, cols, start, goal }, route };
}

function solves(...cases: Case[]) {
  return async ({ run }: Tools): Promise<void> => {
    for (const inputs of cases) {
      const result = await run(inputs);
      explainLostSearch(result);
      drawnPath(result);
      checkInkShows(result);
    }
  };
}

/**
 * Several mistakes leave the same blank picture. The cells that the recursion was called on tell
 * them apart. This only chooses better words for a drawing that would fail anyway.
 */
function explainLostSearch(result: Run): void {
  const [start, goal] = [result.marker("start"), result.marker("goal")];
  const calls = distinctCalls(result);
  if (isSameCell(start, goal)) return;
  checkSearchMoves(result, "visited");
  if (calls.length < 2 || !isSameCell(calls[0], start)) return;

  const arrival = calls.findIndex((cell) => isSameCell(cell, goal));
  if (arrival >= 0) {
    if (result.segments.length === 0) failAfterArriving(result, calls.slice(arrival + 1));
  } else if (!hasInkAt(result, goal) && !isJoined(result.given, calls.at(-1)!, goal)) {
    failForHalfAMatch(result, calls);
    failForGivingUp(result, calls);
  }
}

/** The search ends, and keeps its path, on first meeting the goal's row or column. */
function failForHalfAMatch(result: Run, calls: Cell[]): void {
  const goal = result.marker("goal");
  const last = calls.at(-1)!;
  const isFirstMatch = (axis: number): boolean =>
    calls.find((cell) => cell[axis] === goal[axis]) === last;
  if (![0, 1].some(isFirstMatch) || !hasInkAt(result, last)) return;
  const [at, wanted] = [last, goal].map(formatCell);
  result.fail(
    {
      en: `The search stops at ${at}, but the goal is ${wanted}: the row and the column must both match, so join the two tests with \`&&\`.`,
      zh: `搜索在 ${at} 就停下了，可终点是 ${wanted}：行和列必须都相等，请用 \`&&\` 连接这两个条件。`,
    },
    { cells: [last, goal] },
  );
}

/** Each cell once, in order: a search may be called on a cell that it has already marked. */
function distinctCalls({ calledCells }: Run): Cell[] {
  return [...new Map(calledCells.map((cell) => [String(cell), cell])).values()];
}

function hasInkAt({ segments, board }: Run, cell: Cell): boolean {
  return segments
    .flatMap(({ from, to }) => [findCell(board, ...from), findCell(board, ...to)])
    .some((end) => end && isSameCell(end, cell));
}

function failForGivingUp(result: Run, calls: Cell[]): void {
  const isUntried = (cell: Cell): boolean => !calls.some((each) => isSameCell(each, cell));
  const fork = calls.findLast((cell) => exitsOf(result.given, cell).some(isUntried));
  if (!fork) return;
  const exit = exitsOf(result.given, fork).find(isUntried)!;
  const [at, to] = [fork, exit].map(formatCell);
  result.fail(
    {
      en: `The search gives up at ${at} without trying the exit to ${to}: when one exit says \`false\`, go on to the next. Return \`false\` only after the loop<py>, indented as far as \`for\`</py>.`,
      zh: `搜索在 ${at} 就放弃了，没有试通往 ${to} 的出口：一个出口回答 \`false\` 时，要接着试下一个。循环结束之后才能返回 \`false\`<py>，缩进和 \`for\` 对齐</py>。`,
    },
    { cells: [fork], passages: [[fork, exit]] },
  );
}

function failAfterArriving(result: Run, laterCalls: Cell[]): never {
  const [start, goal] = [result.marker("start"), result.marker("goal")];
  const at = formatCell(goal);
  if (laterCalls.length === 0) {
    return result.fail(
      {
        en: "The search stops at the goal, but no path is drawn: add each cell to `path` with <ts>`push`</ts><py>`append`</py>, `pop` it only when it leads nowhere, and draw what is left.",
        zh: "搜索在终点停下了，却没有画出路径：请用 <ts>`push`</ts><py>`append`</py> 把每个格子加进 `path`，走不通时才 `pop`，最后把剩下的画出来。",
      },
      { cells: [start, goal] },
    );
  }
  const [next] = laterCalls;
  const liesBeyond = shortestPath(result.given, start, next)?.some((cell) =>
    isSameCell(cell, goal),
  );
  if (liesBeyond) {
    return result.fail(
      {
        en: `The search walks straight past the goal at ${at}: <ts>compare \`r\` with \`goal[0]\` and \`c\` with \`goal[1]\`, and return \`true\` when both match</ts><py>return \`True\` when \`(r, c) == goal\`. The round brackets matter, as a list never equals a tuple</py>.`,
        zh: `搜索从终点 ${at} 直接走了过去：<ts>请分别比较 \`r\` 和 \`goal[0]\`、\`c\` 和 \`goal[1]\`，都相等就返回 \`true\`</ts><py>\`(r, c) == goal\` 时要返回 \`True\`。注意用圆括号，列表和元组永远不相等</py>。`,
      },
      { cells: [goal] },
    );
  }
  return result.fail(
    {
      en: `The search finds the goal at ${at} and then goes on to ${formatCell(next)}, so the answer is dropped: when a call returns \`true\`, its caller must return \`true\` too.`,
      zh: `搜索找到了终点 ${at}，却又接着去了 ${formatCell(next)}，答案被丢掉了：一次调用返回 \`true\` 时，调用它的那一层也要返回 \`true\`。`,
    },
    { cells: [goal, next] },
  );
}

// prettier-ignore
export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "One line joins start and goal", zh: "一条线连接起点和终点" },
      // This maze has dead ends before the goal, beside it and beyond it, so that mistakes show.
      test: solves(maze(8, 11, 11, [[6, 2], [2, 8]])),
    },
    {
      title: { en: "It works wherever they are", zh: "起点和终点放在哪里都行" },
      test: solves(
        maze(12, 9, 5, [[0, 0], [11, 8]]),
        maze(9, 14, 23, [[8, 13], [0, 0]]),
        maze(13, 10, 8, [[2, 7], [10, 1]]),
        maze(8, 12, 31, [[4, 1], [4, 10]]),
        maze(11, 8, 17, [[5, 4], [6, 4]]),
      ),
    },
    {
      title: { en: "Loops do not trap the search", zh: "搜索不会困在回路里" },
      test: solves(
        maze(9, 12, 2, [[7, 1], [1, 10]], 16),
        maze(12, 8, 19, [[0, 7], [11, 0]], 16),
        maze(15, 20, 1, [[0, 0], [14, 19]], 64),
        // The search meets (1, 10), which is the goal to a sketch that runs row and column together.
        maze(12, 13, 7, [[2, 10], [11, 0]], 16),
      ),
    },
    {
      title: { en: "The start may be the goal", zh: "起点也可以就是终点" },
      test: solves(maze(9, 12, 34, [[4, 5], [4, 5]], 16), maze(10, 8, 6, [[0, 0], [0, 0]])),
    },
  ],
});
