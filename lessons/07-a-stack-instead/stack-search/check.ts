import {
  bundledMaze,
  checkPaintsOnlyRoads,
  checkSearchMoves,
  defineCheck,
  distancesFrom,
  formatCell,
  goalOnMazes,
  indexOf,
  isRoad,
  isSameCell,
  lastSquaresOf,
  neighboursOf,
  solverCases,
  type Cell,
  type Run,
  type SquareMaze,
} from "turtle-maze/check";
import { explainOneRound } from "../search-check.ts";

const CASES = [...solverCases(), { maze: bundledMaze("small", 3) }];
/** Helper functions nest a few calls deep. A recursion through any of the mazes goes far deeper. */
const MOST_OPEN_CALLS = 12;

const has = (cells: Cell[], cell: Cell): boolean => cells.some((each) => isSameCell(each, cell));
const roadsAround = (maze: SquareMaze, cell: Cell): Cell[] =>
  neighboursOf(maze, cell).filter((next) => isRoad(maze, next));

function explainEndless(run: Run, maze: SquareMaze): void {
  const cells = lastSquaresOf(run, maze);
  if (cells.length === 0) return;
  const name = formatCell(cells[0]);
  run.fail(
    cells.every((cell) => isSameCell(cell, cells[0]))
      ? {
          en: `${name} is painted over and over, as if it never leaves the stack: take a square off with \`stack.pop()\` in every round of the loop.`,
          zh: `${name} 被涂了一遍又一遍，好像一直没有离开栈：每一轮循环都要用 \`stack.pop()\` 取走一个方格。`,
        }
      : {
          en: `The search never ends, because ${name} and its neighbours keep pushing each other: mark each square as you push it, and push only unmarked ones.`,
          zh: `搜索停不下来，因为 ${name} 和邻居不停地把对方压入栈：压入方格时就做上记号，有记号的不再压入。`,
        },
    { cells },
  );
}

function checkStart(run: Run, maze: SquareMaze): void {
  const [first] = run.visits;
  const entrance = formatCell(maze.entrance);
  if (!first) {
    run.fail(
      {
        en: `Nothing is painted yet: ${entrance} is waiting on the stack, so pop it, paint it and push its neighbours.`,
        zh: `还没有涂任何方格：${entrance} 正在栈里等着，把它弹出来，涂上颜色，再压入它的邻居。`,
      },
      { cells: [maze.entrance] },
    );
  }
  if (!isSameCell(first, maze.entrance)) {
    run.fail(
      {
        en: `The painting begins at ${formatCell(first)}, but this maze's entrance is ${entrance}: start with \`maze.entrance\` on the stack, and paint each square as you pop it.`,
        zh: `最先涂的是 ${formatCell(first)}，可这个迷宫的入口是 ${entrance}：一开始栈里要放 \`maze.entrance\`，每弹出一个方格就涂一个。`,
      },
      { cells: [first, maze.entrance] },
    );
  }
  checkPaintsOnlyRoads(run, maze);
  checkSearchMoves(run, "seen");
}

/** Another colour is not another visit: a sketch may grey out its dead ends, or add a path. */
function checkOnce(run: Run, maze: SquareMaze): void {
  const paints = run.paints;
  const names = paints.map(({ cell, color }) => `${formatCell(cell)} ${color}`);
  const again = paints.find((_, n) => names.indexOf(names[n]) < n)?.cell;
  if (!again) return;
  const name = formatCell(again);
  run.fail(
    isSameCell(again, maze.entrance)
      ? {
          en: `${name} is visited twice, because its neighbour pushes it back: mark the entrance before the loop starts.`,
          zh: `${name} 被访问了两次，因为邻居又把它压回了栈里：循环开始之前，先给入口做上记号。`,
        }
      : {
          en: `${name} is visited twice. Round a loop, a square can get on the stack twice before its turn: mark it as you push it, or skip a popped square that is already marked.`,
          zh: `${name} 被访问了两次。有回路时，一个方格还没轮到，就可能进栈两次：要么压入时就做记号，要么弹出后发现已有记号就跳过。`,
        },
    { cells: [again] },
  );
}

function checkFindsExit(run: Run, maze: SquareMaze): void {
  const visits = run.visits;
  const exit = formatCell(maze.exit);
  if (has(visits, maze.exit)) {
    const cells = visits.slice(visits.findIndex((cell) => isSameCell(cell, maze.exit)) + 1);
    if (cells.length === 0) return;
    run.fail(
      {
        en: `The search goes on after the exit, to ${formatCell(cells[0])}: return as soon as \`isExit(r, c)\` is \`true\`. <ts>Comparing two arrays with \`===\` will not do.</ts><py>A list is never equal to a tuple.</py>`,
        zh: `到了出口，搜索还在继续，又去了 ${formatCell(cells[0])}：\`isExit(r, c)\` 一成立就要返回。注意，<ts>不能用 \`===\` 比较两个数组。</ts><py>列表永远不等于元组。</py>`,
      },
      { cells },
    );
  }
  if (isRoad(maze, maze.exit) && has(roadsAround(maze, maze.exit), visits.at(-1)!)) {
    run.fail(
      {
        en: `The search stops next to the exit, and ${exit} stays bare: paint first, then ask whether the popped square is the exit.`,
        zh: `搜索停在了出口旁边，${exit} 却没有涂上：弹出方格后先涂色，再判断它是不是出口。`,
      },
      { cells: [maze.exit] },
    );
  }
  const cells = visits
    .flatMap((cell) => roadsAround(maze, cell))
    .filter((cell) => !has(visits, cell));
  if (cells.length === 0) return;
  run.fail(
    {
      en: `The search gives up, yet ${formatCell(cells[0])} is never visited: push every new neighbour, not just one, and go on until the stack is empty.`,
      zh: `搜索放弃了，可 ${formatCell(cells[0])} 还没访问过：每个新邻居都要压入栈，不能只压一个，而且要一直做到栈空为止。`,
    },
    { cells },
  );
}

/** What `search` returned shows only in the starter's last lines, which a student may change. */
function checkAnswer(run: Run, maze: SquareMaze): void {
  const says = (...lines: string[]): boolean => lines.some((line) => run.output.includes(line));
  const isFound = has(run.visits, maze.exit);
  if (isFound && says("Exit not found.", "没有找到出口。")) {
    run.fail(
      {
        en: "The search reaches the exit, yet the sketch prints that it was not found: `search` must `return true` there.",
        zh: "搜索到了出口，程序却说没有找到：到了出口，`search` 要 `return true`。",
      },
      { cells: [maze.exit] },
    );
  }
  if (!isFound && says("Found the exit!", "找到出口了！")) {
    run.fail(
      {
        en: "This maze has no way out, yet the sketch prints that the exit was found: when the stack runs out, `search` must `return false`.",
        zh: "这个迷宫走不出去，程序却说找到了出口：栈空了以后，`search` 要 `return false`。",
      },
      { cells: [maze.exit] },
    );
  }
}

interface Slip {
  /** How many visits came before it. */
  at: number;
  /** The squares that could have been on top. */
  top: Cell[];
}

/** The first visit that no stack would make. Squares pushed together may come off in any order. */
function findSlip(maze: SquareMaze, visits: Cell[], marksOnPush: boolean): Slip | undefined {
  const marked = new Set([formatCell(maze.entrance)]);
  let batches = [[maze.entrance]];
  for (const [at, cell] of visits.entries()) {
    const top = batches.findLast((batch) => batch.length > 0) ?? [];
    if (!has(top, cell)) return { at, top };
    batches = batches.map((batch) => batch.filter((each) => !isSameCell(each, cell)));
    const pushed = roadsAround(maze, cell).filter((next) => !marked.has(formatCell(next)));
    for (const each of marksOnPush ? pushed : [cell]) marked.add(formatCell(each));
    batches.push(pushed);
  }
  return undefined;
}

function checkStackOrder(run: Run, maze: SquareMaze): void {
  const visits = run.visits;
  const [onPush, onPop] = [true, false].map((marksOnPush) => findSlip(maze, visits, marksOnPush));
  if (!onPush || !onPop) return;

  const { at, top } = onPush.at > onPop.at ? onPush : onPop;
  const [name, newest] = [visits[at], top[0]].map(formatCell);
  const spots = { cells: [visits[at], top[0]] };
  const distances = distancesFrom(maze, maze.entrance);
  const steps = visits.map((cell) => distances[indexOf(maze, cell)]);
  if (steps.every((each, n) => n === 0 || each >= steps[n - 1])) {
    run.fail(
      {
        en: `${name} is visited while ${newest} is on top, so the oldest square is going first. That is a queue, which is the next lesson: a stack uses \`${run.spell("push")}\` and \`pop\`.`,
        zh: `栈顶是 ${newest}，访问的却是 ${name}：最早放入的方格先出来了。这是下一课的队列；栈要用 \`${run.spell("push")}\` 和 \`pop\`。`,
      },
      spots,
    );
  }
  if (isPaintedOnPush(maze, visits)) {
    run.fail(
      {
        en: `${name} is painted while it is still waiting under ${newest}: paint a square when you pop it, not when you push it.`,
        zh: `${name} 还压在 ${newest} 下面等着，就已经被涂上了：要在弹出方格时涂色，而不是压入时。`,
      },
      spots,
    );
  }
  run.fail(
    {
      en: `${name} is visited when it is not on top, for ${newest} was pushed later: always take the newest square, with \`stack.pop()\`.`,
      zh: `${name} 不在栈顶就被访问了，${newest} 比它更晚压入：每次都要用 \`stack.pop()\` 取最新的方格。`,
    },
    spots,
  );
}

/** Whether the paint follows a stack's pushes: all the new neighbours of one square at a time. */
function isPaintedOnPush(maze: SquareMaze, visits: Cell[]): boolean {
  const stack = [maze.entrance];
  for (let done = 1; done < visits.length;) {
    const cell = stack.pop();
    if (!cell) return false;
    const fresh = roadsAround(maze, cell).filter((next) => !has(visits.slice(0, done), next));
    const pushed = visits.slice(done, done + fresh.length);
    if (!pushed.every((each) => has(fresh, each))) return false;
    stack.push(...pushed);
    done += pushed.length;
  }
  return true;
}

/** Looks only as far as the last new square, so that a path may still be drawn by recursion. */
function checkNoRecursion(run: Run): void {
  const last = run.visits.at(-1)!;
  const open = run.openCalls(last);
  if (open <= MOST_OPEN_CALLS) return;
  run.fail(
    {
      en: `${open} calls are open when the search reaches ${formatCell(last)}, so this is still recursion: push each neighbour instead of calling, and let one \`while\` loop pop them.`,
      zh: `搜索到 ${formatCell(last)} 时，有 ${open} 次调用还没结束，所以这仍然是递归：不要对邻居发起调用，把它压入栈，再用一个 \`while\` 循环逐个弹出。`,
    },
    { cells: [last] },
  );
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
        await explainOneRound(tools, CASES[0], { en: "stack", zh: "栈" });
      },
    },
    goalOnMazes(
      CASES,
      { en: "It follows roads from the entrance", zh: "从入口出发，只走路" },
      checkStart,
    ),
    goalOnMazes(CASES, { en: "No square is visited twice", zh: "每个方格最多访问一次" }, checkOnce),
    goalOnMazes(
      CASES,
      { en: "The newest square goes first", zh: "最新的方格先出来" },
      checkStackOrder,
    ),
    goalOnMazes(
      CASES,
      { en: "It stops at the exit, or tries every road", zh: "到出口就停，否则走遍所有的路" },
      checkFindsExit,
    ),
    goalOnMazes(CASES, { en: "It says whether it got out", zh: "说对有没有找到出口" }, checkAnswer),
    goalOnMazes(CASES, { en: "It needs no recursion", zh: "不用递归" }, checkNoRecursion),
  ],
});
