import {
  bundledMaze,
  checkSearchEnds,
  defineCheck,
  formatCell,
  isRoad,
  isSameCell,
  neighboursOf,
  paintedPath,
  solverCases,
  type Cell,
  type Goal,
  type Run,
  type SquareEvent,
  type SquareMaze,
  type Text,
} from "turtle-maze/check";
import { recursionGoal } from "../recursion-check.ts";

const MAZES = [...solverCases().map(({ maze }) => maze), bundledMaze("small", 7)];
const SOLVABLE = MAZES.filter((maze) => isRoad(maze, maze.exit));
const WALLED = MAZES.filter((maze) => !SOLVABLE.includes(maze));

interface Fault {
  text: Text;
  cells: Cell[];
}

/** The trail when it reached the exit, when it went wrong, or else when the sketch ended. */
interface Replay {
  trail: Cell[];
  /** The events that came after it reached the exit. */
  rest: SquareEvent[];
  fault?: Fault;
}

function forEach(
  mazes: SquareMaze[],
  title: Text,
  test: (run: Run, maze: SquareMaze) => void,
): Goal {
  return {
    title,
    async test({ attempt }) {
      for (const maze of mazes) test(await attempt({ maze }), maze);
    },
  };
}

const has = (cells: Cell[], cell: Cell): boolean => cells.some((each) => isSameCell(each, cell));
const paintedBy = (events: SquareEvent[]): Cell[] =>
  events.filter(({ type }) => type === "paint").map(({ cell }) => cell);

function paintedLate(cell: Cell): Fault {
  const name = formatCell(cell);
  return {
    text: {
      en: `${name} is not painted as the next step of one trail from \`maze.entrance\`: paint each square in the trail's colour on the way in, before asking its neighbours.`,
      zh: `${name} 没有接在从 \`maze.entrance\` 出发的足迹后面：每个方格都要在走进去的时候涂上足迹的颜色，然后再去问邻居。`,
    },
    cells: [cell],
  };
}

function findBadStep(maze: SquareMaze, trail: Cell[], left: Cell[], cell: Cell): Fault | undefined {
  const name = formatCell(cell);
  if (has(left, cell)) {
    return {
      text: {
        en: `${name} led nowhere, yet the trail goes into it again: erase its paint but keep its mark in \`visited\`, or the same dead ends are searched over and over.`,
        zh: `${name} 已经证明走不通，足迹却又走了进去：只擦颜色，\`visited\` 里的记号要留着，不然同样的死胡同会被一遍又一遍地搜索。`,
      },
      cells: [cell],
    };
  }
  if (trail.length === 0) return isSameCell(cell, maze.entrance) ? undefined : paintedLate(cell);

  const fork = trail.findLastIndex((each) => has(neighboursOf(maze, cell), each));
  if (fork < 0) return paintedLate(cell);
  if (fork === trail.length - 1) return undefined;
  const end = formatCell(trail.at(-1)!);
  return {
    text: {
      en: `The search has moved on to ${name}, but the dead end at ${end} is still painted: a call that is about to return \`false\` must \`erase\` its own square.`,
      zh: `搜索已经转到了 ${name}，${end} 那条死胡同却还涂着颜色：一次调用在返回 \`false\` 之前，要用 \`erase\` 擦掉自己的方格。`,
    },
    cells: trail.slice(fork + 1),
  };
}

function findBadErasure(
  maze: SquareMaze,
  trail: Cell[],
  left: Cell[],
  cell: Cell,
): Fault | undefined {
  const name = formatCell(cell);
  if (!isSameCell(cell, trail.at(-1)!)) {
    return {
      text: {
        en: `${name} is erased from the middle of the trail, while its call is still waiting: each call erases only its own square, and only if it painted it.`,
        zh: `${name} 在足迹的中间，它的调用还在等待，却被擦掉了：每次调用只擦自己的方格，而且只擦自己涂过的。`,
      },
      cells: [cell],
    };
  }
  const untried = neighboursOf(maze, cell).find(
    (next) => isRoad(maze, next) && !has(trail, next) && !has(left, next),
  );
  if (!untried) return undefined;
  return {
    text: {
      en: `${name} is erased while the road to ${formatCell(untried)} is still untried: erase a square only after all four neighbours have said \`false\`.<py> Line \`erase\` up with \`for\`, so that it comes after the loop.</py>`,
      zh: `通向 ${formatCell(untried)} 的路还没试过，${name} 就被擦掉了：要等四个邻居都回答了 \`false\`，才能擦掉这个方格。<py>让 \`erase\` 和 \`for\` 对齐，它才会在循环结束后执行。</py>`,
    },
    cells: [cell, untried],
  };
}

/** Follows the squares of one colour. Any other paint takes a square off, just as `erase` does. */
function replay(events: SquareEvent[], maze: SquareMaze, colour: string | undefined): Replay {
  const trail: Cell[] = [];
  const left: Cell[] = [];
  let count = 0;
  for (const { type, cell, color } of events) {
    if (has(trail, maze.exit)) break;
    count++;
    const isStep = type === "paint" && color === colour;
    if (type === "reveal" || isStep === has(trail, cell)) continue;
    const fault = (isStep ? findBadStep : findBadErasure)(maze, trail, left, cell);
    if (fault) return { trail, rest: [], fault };
    if (isStep) trail.push(cell);
    else left.push(trail.pop()!);
  }
  const missed = paintedBy(events.slice(0, count)).find(
    (cell) => !has(trail, cell) && !has(left, cell) && !isSameCell(cell, maze.exit),
  );
  return { trail, rest: events.slice(count), fault: missed && paintedLate(missed) };
}

/** The trail may be in any colour that the entrance ever had. */
function trailOf(run: Run, maze: SquareMaze): Replay {
  const events = run.squares;
  const coats = events.filter(({ cell, color }) => color && isSameCell(cell, maze.entrance));
  if (coats.length === 0) {
    const name = formatCell(maze.entrance);
    run.fail(
      {
        en: `This maze's entrance, ${name}, is never painted: the trail must begin at \`maze.entrance\`.`,
        zh: `这个迷宫的入口 ${name} 始终没有涂色：足迹要从 \`maze.entrance\` 开始。`,
      },
      { cells: [maze.entrance] },
    );
  }
  const colours = new Set(coats.map(({ color }) => color));
  const replays = [...colours].map((colour) => replay(events, maze, colour));
  const sound = replays.find(({ fault }) => !fault);
  if (sound) return sound;
  const { text, cells } = replays.reduce((a, b) =>
    b.trail.length > a.trail.length ? b : a,
  ).fault!;
  return run.fail(text, { cells });
}

function checkNotGivenUp(run: Run, maze: SquareMaze, trail: Cell[]): void {
  const visits = paintedBy(run.squares);
  const [end] = trail.slice(-1);
  const isUntried = (cell: Cell): boolean =>
    isRoad(maze, cell) && !has(visits, cell) && !isSameCell(cell, maze.exit);
  const next = end && neighboursOf(maze, end).find(isUntried);
  if (!next) return;
  run.fail(
    {
      en: `The search gives up at ${formatCell(end)} without trying ${formatCell(next)}: ask each square \`around\`, and return early only when one says \`true\`.`,
      zh: `搜索在 ${formatCell(end)} 就放弃了，还没试过 ${formatCell(next)}：\`around\` 里的方格要逐个去问，只有得到 \`true\` 才能提前返回。`,
    },
    { cells: [next] },
  );
}

function checkPathStays(run: Run, maze: SquareMaze): void {
  const { trail, rest } = trailOf(run, maze);
  if (!has(trail, maze.exit) && !has(neighboursOf(maze, maze.exit), trail.at(-1) ?? maze.exit)) {
    checkNotGivenUp(run, maze, trail);
  }
  const erased = rest.find(({ type, cell }) => type === "erase" && has(trail, cell))?.cell;
  const isRepainted = (cell: Cell): boolean =>
    rest.findLast((event) => isSameCell(event.cell, cell))?.type === "paint";
  if (erased && !isRepainted(erased)) {
    run.fail(
      {
        en: `The trail reached the exit, and then ${formatCell(erased)} was erased: pass the good news back to every waiting call, and let a call that returns \`true\` keep its paint.<py> Test for the exit with \`isExit(r, c)\`: a list never equals a tuple.</py>`,
        zh: `足迹已经到了出口，${formatCell(erased)} 却又被擦掉了：要把好消息传回给每一次等着的调用，返回 \`true\` 的调用不要擦掉自己的颜色。<py>判断出口请用 \`isExit(r, c)\`：列表永远不等于元组。</py>`,
      },
      { cells: [erased] },
    );
  }
  paintedPath(run, maze);
}

function checkNothingStays(run: Run, maze: SquareMaze): void {
  const { trail } = trailOf(run, maze);
  if (trail.length === 0) return;
  const name = formatCell(trail.at(-1)!);
  run.fail(
    {
      en: `This maze has no way out, but the trail is left painted as far as ${name}: its exit is a wall, so every call must erase its square and return \`false\`.`,
      zh: `这个迷宫走不出去，足迹却一直留到了 ${name}：它的出口是墙，所以每次调用都应该擦掉自己的方格，返回 \`false\`。`,
    },
    { cells: trail },
  );
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    // Only the trees: among loops, a search that forgets its marks looks endless but is just slow.
    forEach(
      MAZES.slice(0, 2),
      { en: "It keeps to the roads, and ends", zh: "只走路，而且能结束" },
      checkSearchEnds,
    ),
    forEach(
      MAZES,
      { en: "The trail is always one simple path", zh: "足迹始终是一条不分岔的路径" },
      (run, maze) => {
        if (run.status === "limit") trailOf(run, maze);
        checkSearchEnds(run, maze);
        trailOf(run, maze);
      },
    ),
    forEach(SOLVABLE, { en: "The way out stays painted", zh: "出路留在图上" }, checkPathStays),
    forEach(
      WALLED,
      { en: "With no way out, no trail is left", zh: "走不出去时，不留下足迹" },
      checkNothingStays,
    ),
    recursionGoal(MAZES),
  ],
});
