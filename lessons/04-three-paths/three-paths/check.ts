import {
  carveRoute,
  centreOf,
  checkInkShows,
  checkSearchMoves,
  cssColor,
  defineCheck,
  drawnMaze,
  drawnPath,
  findCell,
  formatCell,
  isSameCell,
  looksAlike,
  type Case,
  type Cell,
  type Passage,
  type Run,
  type Segment,
} from "turtle-maze/check";

function caseOf(rows: number, cols: number, seed: number, odds: number, start: Cell, goal: Cell) {
  const route = carveRoute({ rows, cols }, seed, odds);
  return { seed, route, params: { rows, cols, start, goal } } satisfies Case;
}

/** Every sketch meets these. The first is the lesson's own, where all paths share passages. */
const CASES = [
  caseOf(15, 20, 969, 64, [0, 0], [14, 19]),
  caseOf(9, 12, 251, 8, [6, 10], [0, 0]),
  caseOf(11, 8, 54, 8, [9, 1], [0, 6]),
  caseOf(8, 11, 374, 8, [3, 7], [0, 2]),
  // These ends are one cell to a sketch that runs row and column together.
  caseOf(12, 13, 7, 8, [1, 10], [11, 0]),
];

/**
 * Tried only until three paths differ. Any three orders of directions come apart on one of these
 * or the cases above, whether they steer a depth-first or a breadth-first search.
 */
const RICHER_CASES = [
  caseOf(10, 13, 307, 8, [4, 3], [0, 9]),
  caseOf(13, 10, 437, 8, [2, 6], [11, 0]),
  caseOf(10, 13, 391, 3, [6, 0], [6, 9]),
  caseOf(12, 9, 74, 3, [2, 8], [7, 3]),
  caseOf(8, 11, 292, 6, [1, 9], [7, 3]),
  caseOf(13, 10, 191, 3, [7, 8], [1, 7]),
  caseOf(10, 13, 152, 5, [6, 11], [5, 1]),
  caseOf(11, 8, 512, 3, [2, 7], [3, 1]),
];

/** A line that is this share of another's width leaves too little of it to see. */
const NEARLY_AS_WIDE = 0.95;

/** The lines of each colour, in the order in which the colours were first used. */
function layersOf(run: Run): Segment[][] {
  const layers = new Map<string, Segment[]>();
  for (const segment of run.segments) {
    const colour = cssColor(segment.color);
    if (!layers.has(colour)) layers.set(colour, []);
    layers.get(colour)!.push(segment);
  }
  return [...layers.values()];
}

function passagesAlong(path: Cell[]): Passage[] {
  return path.slice(1).map((cell, i) => [path[i], cell]);
}

/**
 * Whether a recursive search set out again after the only call that reached the goal.
 * This only chooses the advice for a drawing that has already failed.
 */
function searchesAgainInVain(run: Run): boolean {
  const calls = run.calledCells;
  const isAt = (name: string) => (cell: Cell) => isSameCell(cell, run.marker(name));
  const arrival = calls.findIndex(isAt("goal"));
  const later = calls.slice(arrival + 1);
  return arrival >= 0 && later.some(isAt("start")) && !later.some(isAt("goal"));
}

/** A slanting line from one end to the other joins two paths that should be apart. */
function checkNoLeap(run: Run, layer: Segment[]): void {
  const [start, goal] = [run.marker("start"), run.marker("goal")];
  if (start[0] === goal[0] || start[1] === goal[1]) return;
  const leap = layer.findIndex(({ from, to }) => {
    const ends = [from, to].map((point) => String(findCell(run.board, ...point)));
    return ends.includes(String(start)) && ends.includes(String(goal));
  });
  if (leap < 0 || layer.length === 1) return;

  const { color } = layer[leap];
  run.fail(
    leap === 0 || leap === layer.length - 1
      ? {
          en: "Lift the pen between paths: the turtle drew a line straight across the maze on its way to begin the next one.",
          zh: "画完一条路径要先抬笔：海龟赶去画下一条时，横穿迷宫画出了一条直线。",
        }
      : {
          en: `The ${color} line leaps from one end of the maze to the other and sets off again, because the list still holds the last answer: begin each search with an empty \`path\`.`,
          zh: `颜色为 ${color} 的线从迷宫的一头跳到另一头，又走了一遍，因为<ts>数组</ts><py>列表</py>里还留着上一次的答案：每次搜索都要从空的 \`path\` 开始。`,
        },
    { stretches: [layer[leap]] },
  );
}

function checkThreeColours(run: Run): Segment[][] {
  const layers = layersOf(run);
  for (const layer of layers) checkNoLeap(run, layer);
  const count = layers.length;
  if (count === 3) return layers;

  drawnMaze(run);
  checkSearchMoves(run, "visited");
  const ends = { cells: [run.marker("start"), run.marker("goal")] };
  if (count === 0 && run.calledCells.some((cell) => isSameCell(cell, run.marker("goal")))) {
    run.fail(
      {
        en: "The search reaches the goal, but nothing is drawn. `findPath` must return the `path` that `search` filled. <ts>If it says `let path` or `let visited`, drop the `let`: it makes a new variable that `search` cannot see.</ts><py>It needs `global order, visited, path`: without that, assigning makes new variables that `search` cannot see.</py>",
        zh: "搜索走到了终点，却什么都没画出来。`findPath` 要返回 `search` 填好的那个 `path`。<ts>如果里面写了 `let path` 或 `let visited`，请去掉 `let`：它会新建一个 `search` 看不到的变量。</ts><py>里面要写 `global order, visited, path`：不写的话，赋值会新建 `search` 看不到的变量。</py>",
      },
      ends,
    );
  }
  if (count === 0) {
    run.fail({ en: "No path has been drawn yet.", zh: "还没有画出任何路径。" }, ends);
  }
  if (count > 3) {
    run.fail(
      {
        en: `The lines have ${count} colours, but three paths need just three: draw anything extra inside \`${run.spell("decorate(() => { … })")}\`.`,
        zh: `图里的线有 ${count} 种颜色，而三条路径只需要三种：其他东西请放进 \`${run.spell("decorate(() => { … })")}\` 里画。`,
      },
      { stretches: layers.slice(3).flat() },
    );
  }
  if (searchesAgainInVain(run)) {
    run.fail(
      {
        en: "Make a fresh `visited` for each search, and store it where `search` looks: the later searches find the first one's marks in their way and never reach the goal.<py> Is `visited` named after `global`?</py>",
        zh: "每次搜索都要换一张新的 `visited`，而且要存到 `search` 读的那个变量里：后面的搜索被第一次留下的记号挡住，走不到终点。<py>`visited` 写在 `global` 后面了吗？</py>",
      },
      { cells: [run.marker("start")] },
    );
  }
  const shared = layers.find((layer) => layer.some(({ width }) => width !== layer[0].width));
  if (shared) {
    run.fail(
      {
        en: `More than one path is drawn in the same colour, ${shared[0].color}: give each of the three its own.`,
        zh: `不止一条路径用了同一种颜色（${shared[0].color}）：三条路径要各用一种颜色。`,
      },
      { stretches: shared },
    );
  }
  return run.fail(
    {
      en: `The picture has only ${count === 1 ? "one colour" : "two colours"}: search three times, each time with a fresh \`visited\`, with all four directions, and draw each path in its own colour.`,
      zh: `图里只有${count === 1 ? "一" : "两"}种颜色：请搜索三次，每次都换一张新的 \`visited\`，四个方向都要试，并且每条路径各用一种颜色。`,
    },
    ends,
  );
}

function checkColoursShow(run: Run): void {
  const layers = checkThreeColours(run);
  for (const [i, layer] of layers.entries()) {
    checkInkShows(run, layer);
    const { color } = layer[0];
    const twin = layers.slice(0, i).find(([line]) => looksAlike(line.color, color));
    if (!twin) continue;
    run.fail(
      {
        en: `The colours ${twin[0].color} and ${color} look the same: choose three that are easy to tell apart.`,
        zh: `${twin[0].color} 和 ${color} 这两种颜色看起来一样：请选三种容易分辨的颜色。`,
      },
      { stretches: layer },
    );
  }
}

function pathsOf(run: Run): Cell[][] {
  return checkThreeColours(run).map((layer) => drawnPath(run, layer));
}

/** Explains why no run had three different paths. */
function failAlike(runs: Run[]): never {
  const [first] = runs;
  const isAlwaysSame = (a: number, b: number): boolean =>
    runs.map(pathsOf).every((paths) => String(paths[a]) === String(paths[b]));
  const marking = (n: number) => ({ passages: passagesAlong(pathsOf(first)[n]) });

  if (isAlwaysSame(0, 1) && isAlwaysSame(1, 2)) {
    first.fail(
      searchesAgainInVain(first)
        ? {
            en: "All three colours show one old answer, because only the first search reaches the goal: begin each search with a fresh `visited` and an empty `path`.",
            zh: "三种颜色画的都是同一个旧答案，因为只有第一次搜索走到了终点：每次搜索前都要换上新的 `visited` 和空的 `path`。",
          }
        : {
            en: "All three paths are the same, even in mazes full of loops: give each search its own order of directions, and its own `path` list.<py> `order` must be named after `global` too.</py>",
            zh: "即使迷宫里到处是回路，三条路径也完全一样：每次搜索都要有自己的方向顺序，也要有自己的 `path` <ts>数组</ts><py>列表</py>。<py>`order` 也要写在 `global` 后面。</py>",
          },
      marking(0),
    );
  }
  for (const [a, b] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ]) {
    if (!isAlwaysSame(a, b)) continue;
    const [one, other] = [a, b].map((n) => layersOf(first)[n][0].color);
    first.fail(
      {
        en: `The ${one} path and the ${other} path are the same, even in mazes full of loops: make those two searches try the directions in different orders.`,
        zh: `即使迷宫里到处是回路，${one} 和 ${other} 这两条路径也完全一样：让这两次搜索按不同的顺序尝试方向。`,
      },
      marking(a),
    );
  }
  const last = runs.at(-1)!;
  return last.fail(
    {
      en: "In every maze tried, two of the three paths were the same: make the searches less alike, for example by starting each order with a different letter.",
      zh: "在试过的每个迷宫里，三条路径中总有两条一样：让三次搜索的差别再大一些，比如让每个顺序用不同的字母开头。",
    },
    { cells: [last.marker("start")] },
  );
}

/** The lines that run over the middle of a passage. */
function linesOver(run: Run, passage: Passage): Segment[] {
  const [a, b] = passage.map((cell) => centreOf(run.board, cell));
  const margin = run.board.size / 4;
  return run.segments.filter(({ from, to }) =>
    [0, 1].every((axis) => {
      const middle = (a[axis] + b[axis]) / 2;
      const [low, high] = [Math.min(from[axis], to[axis]), Math.max(from[axis], to[axis])];
      return low - margin <= middle && middle <= high + margin;
    }),
  );
}

/** The line of another colour that hides a colour in a passage, and the line that it hides. */
function findCover(run: Run, colour: string, passage: Passage): Segment[] | undefined {
  const lines = linesOver(run, passage);
  const isOwn = (line: Segment): boolean => cssColor(line.color) === cssColor(colour);
  const coverOf = (line: Segment): Segment | undefined =>
    lines
      .slice(lines.indexOf(line))
      .find((later) => !isOwn(later) && later.width >= NEARLY_AS_WIDE * line.width);
  const own = lines.filter(isOwn);
  return own.length > 0 && own.every(coverOf) ? [coverOf(own[0])!, own[0]] : undefined;
}

function checkAllShow(run: Run): void {
  for (const layer of layersOf(run)) {
    const { color } = layer[0];
    const passages = passagesAlong(drawnPath(run, layer)).filter((passage) =>
      findCover(run, color, passage),
    );
    if (passages.length === 0) continue;
    const [over, under] = findCover(run, color, passages[0])!;
    const cell = formatCell(passages[0][0]);
    run.fail(
      over.width <= under.width
        ? {
            en: `At ${cell} the ${over.color} path hides the ${color} one, because it is just as wide: make each path narrower than the one before.`,
            zh: `在 ${cell}，${over.color} 路径盖住了 ${color} 路径，因为它们一样宽：每条路径都要比前一条窄。`,
          }
        : {
            en: `Draw the widest path first: at ${cell} the narrow ${color} path is hidden under the wider ${over.color} one.`,
            zh: `要先画最宽的路径：在 ${cell}，较窄的 ${color} 路径被较宽的 ${over.color} 路径盖住了。`,
          },
      { passages },
    );
  }
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "There are three paths in three colours", zh: "三条路径，三种颜色" },
      async test({ run }) {
        for (const inputs of CASES) checkColoursShow(await run(inputs));
      },
    },
    {
      title: {
        en: "Each path joins start and goal, through no wall",
        zh: "每条路径都连接起点和终点，不穿墙",
      },
      async test({ run }) {
        for (const inputs of CASES) pathsOf(await run(inputs));
      },
    },
    {
      title: { en: "The three searches can differ", zh: "三次搜索能走出不同的路径" },
      async test({ run }) {
        const runs: Run[] = [];
        for (const inputs of [...CASES, ...RICHER_CASES]) {
          const result = await run(inputs);
          if (new Set(pathsOf(result).map(String)).size === 3) return;
          runs.push(result);
        }
        failAlike(runs);
      },
    },
    {
      title: { en: "Narrow paths lie on top of wide ones", zh: "窄的路径画在宽的上面" },
      async test({ run }) {
        for (const inputs of CASES) checkAllShow(await run(inputs));
      },
    },
  ],
});
