import {
  carvedMaze,
  checkInkShows,
  checkRouteMatches,
  checkSearchMoves,
  countLoops,
  defineCheck,
  findLoopPassages,
  formatCell,
  recordedRoute,
  wallsOf,
  type Case,
  type Maze,
  type Run,
  type Tools,
} from "turtle-maze/check";

const PROBES = [{ read: "route" }];
const USUAL = { seed: 1, params: { rows: 15, cols: 20, loopChance: 1 / 64 } };
const MAZES_PER_CHANCE = 10;
/** Low enough for a sketch that digs the same passage again to end, so that its fault can be named. */
const LOW = 1 / 16;
const HIGH = 1 / 4;
/** Several times what any of these boards needs, even with every wall open. */
const ENDLESS_LINES = 10_000;
/**
 * A wall tried from one side opens with chance p, and from both with about 2p. These multiples of p
 * lie at least four standard deviations outside that range.
 */
const SHARES = [
  { chance: LOW, fewest: 0.65, most: 2.6 },
  { chance: HIGH, fewest: 0.65, most: 2.6 },
  { chance: USUAL.params.loopChance, fewest: 0.1, most: 4 },
];
/** Changes no roll's result, unless the roll was exactly at the limit. */
const NUDGE = 1e-9;

/** The nth maze at a chance: never square, wide and tall in turn. */
function caseFor(loopChance: number, n: number): Case {
  const [short, long] = [12 + (n % 3), 16 + (n % 5)];
  const [rows, cols] = n % 2 ? [long, short] : [short, long];
  return { seed: 100 + n, params: { rows, cols, loopChance } };
}

const FIRST_CASES = [caseFor(LOW, 0), caseFor(LOW, 1), USUAL];

function checkRecord(result: Run): Maze {
  const maze = carvedMaze(result);
  checkRouteMatches(result, recordedRoute(result, result.values[0]), maze);
  return maze;
}

/** The walls that a maze without loops leaves standing. */
function countSpareWalls({ rows, cols }: Maze): number {
  return (rows - 1) * (cols - 1);
}

function carve(tools: Tools, loopChance: number, n: number): Promise<Run> {
  return runToEnd(tools, caseFor(loopChance, n));
}

async function runToEnd({ attempt }: Tools, inputs: Case): Promise<Run> {
  const { loopChance } = inputs.params!;
  const result = await attempt(inputs, PROBES);
  // The usual advice for endless recursion, to mark cells as visited, would mislead here.
  if (result.status === "limit" && result.segments.length > ENDLESS_LINES) {
    result.fail({
      en: `When \`loopChance\` is ${loopChance}, the turtle digs the same passages again and again: record every new passage in \`route\`, and never dig where \`linked\` says yes.`,
      zh: `\`loopChance\` 为 ${loopChance} 时，海龟在同样的通道上挖个不停：每条新通道都要记进 \`route\`，\`linked\` 说“通”的地方就不要再挖。`,
    });
  }
  return result.checkFinished();
}

async function checkExtremes(tools: Tools, n: number): Promise<void> {
  const [never, always] = [await carve(tools, 0, n), await carve(tools, 1, n)];
  const [closed, open] = [never, always].map(checkRecord);
  const passages = findLoopPassages(closed);
  const [wall] = wallsOf(open);

  if (passages && countLoops(open) === 0) {
    never.fail(
      {
        en: "The chance is reversed: 0 opens walls and 1 opens none. Open a wall when the random number is below the chance.",
        zh: "概率用反了：0 会打通墙，1 反而一堵都不打通。随机数小于概率时才应该打通。",
      },
      { passages },
    );
  }
  if (passages && String(closed.open) === String(open.open)) {
    never.fail(
      {
        en: "The chance is fixed: `loopChance` 0 and 1 give the very same maze. Compare your random number with `loopChance`, and return the result.",
        zh: "概率写死了：`loopChance` 是 0 还是 1，迷宫都一模一样。请拿随机数和 `loopChance` 比较，并返回比较的结果。",
      },
      { passages },
    );
  }
  if (passages) {
    never.fail(
      {
        en: "`loopChance` is 0, yet these passages form a loop: no roll may win, not even a 0, so compare with `<`.",
        zh: "`loopChance` 是 0，这些通道却连成了回路：这时掷出什么都不该赢，连 0 也不行，所以要用 `<` 来比较。",
      },
      { passages },
    );
  }
  if (countLoops(open) === 0) {
    always.fail(
      {
        en: "No loop appears, even when `loopChance` is 1: a visited neighbour that is not yet linked needs its chance to be dug.<py> Check that the lines that roll the die are not indented under an `if`, and that you `return` the result.</py>",
        zh: "就算 `loopChance` 是 1，也没有出现回路：已访问但还没连通的邻居，也要有机会被挖通。<py>看看掷骰子的那几行是不是缩进到了 `if` 里面，结果有没有用 `return` 返回。</py>",
      },
      { cells: wall },
    );
  }
  if (wall) {
    const [a, b] = wall.map(formatCell);
    always.fail(
      {
        en: `\`loopChance\` is 1, yet the wall between ${a} and ${b} still stands: at 1, every roll must win. With a die of 64 faces, \`64 * loopChance\` of them win.`,
        zh: `\`loopChance\` 是 1，${a} 和 ${b} 之间的墙却还在：概率为 1 时，每一次都必须赢。骰子有 64 个面的话，算赢的应该有 \`64 * loopChance\` 个。`,
      },
      { cells: wall },
    );
  }
}

/**
 * A die that loses on one face at a chance of 1 seldom leaves a wall, since each wall gets several
 * tries. It does change the order of the digging, from that of a chance just above 1.
 */
async function checkEveryRollWins(tools: Tools, n: number): Promise<void> {
  const orderOf = ({ segments, optionalValues }: Run): string =>
    JSON.stringify([segments.map(({ to }) => to), optionalValues]);
  const certain = await carve(tools, 1, n);
  const above = await tools.attempt(caseFor(1 + NUDGE, n), PROBES);
  if (above.status !== "done" || orderOf(above) === orderOf(certain)) return;
  // A sketch that treats exactly 1 as a special case rolls no die there, and differs on both sides.
  const below = await tools.attempt(caseFor(1 - NUDGE, n), PROBES);
  if (orderOf(below) !== orderOf(certain)) return;

  const parting = above.segments.find(
    ({ to }, i) => String(to) !== String(certain.segments[i]?.to),
  );
  certain.fail(
    {
      en: "`loopChance` is 1, yet the highest roll still loses. Count the die's faces: `randint` includes both ends, so `randint(0, 63)` has 64, and at 1 all of them must win.",
      zh: "`loopChance` 是 1，掷出最大的点数却还是会输。请数一数骰子有几个面：`randint` 包括两端，所以 `randint(0, 63)` 有 64 个面，概率为 1 时每一面都必须赢。",
    },
    { stretches: parting && [parting] },
  );
}

async function checkShare(
  tools: Tools,
  { chance, fewest, most }: (typeof SHARES)[0],
): Promise<void> {
  let [opened, spare] = [0, 0];
  for (let n = 0; n < MAZES_PER_CHANCE; n++) {
    const maze = checkRecord(await carve(tools, chance, n));
    opened += countLoops(maze);
    spare += countSpareWalls(maze);
  }
  const expected = Math.round(chance * spare);
  if (opened >= fewest * expected && opened <= most * expected) return;

  const [en, zh] = opened < expected ? ["few", "少"] : ["many", "多"];
  const sample = await carve(tools, chance, 0);
  sample.fail(
    {
      en: `At a chance of ${chance}, ${MAZES_PER_CHANCE} mazes opened ${opened} spare walls, too ${en} when about ${expected} to ${2 * expected} are due: roll once for each try, and win with chance \`loopChance\`.`,
      zh: `概率为 ${chance} 时，${MAZES_PER_CHANCE} 个迷宫一共打通了 ${opened} 堵墙，太${zh}了，应该在 ${expected} 到 ${2 * expected} 堵左右：每次尝试只掷一次骰子，赢的概率是 \`loopChance\`。`,
    },
    { passages: findLoopPassages(carvedMaze(sample)) },
  );
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "Every cell is joined", zh: "所有格子都连通" },
      async test(tools) {
        for (const inputs of FIRST_CASES) {
          const result = await runToEnd(tools, inputs);
          checkSearchMoves(result, "visited");
          carvedMaze(result);
          checkInkShows(result);
        }
      },
    },
    {
      title: { en: "The route still matches the picture", zh: "记录的路线仍然和图一致" },
      async test(tools) {
        for (const inputs of FIRST_CASES) checkRecord(await runToEnd(tools, inputs));
      },
    },
    {
      title: { en: "Chance 0 opens no wall, and 1 opens all", zh: "概率为 0 不拆墙，为 1 全拆光" },
      async test(tools) {
        for (const n of [0, 1]) await checkExtremes(tools, n);
        for (const n of [0, 1, 2, 3]) await checkEveryRollWins(tools, n);
      },
    },
    {
      title: { en: "In between, the right share of walls opens", zh: "其他概率下，拆墙的比例合适" },
      async test(tools) {
        for (const share of SHARES) await checkShare(tools, share);
      },
    },
  ],
});
