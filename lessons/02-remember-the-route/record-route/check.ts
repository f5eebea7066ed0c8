import {
  allCells,
  carvedMaze,
  checkInkShows,
  checkRouteMatches,
  checkSearchMoves,
  defineCheck,
  findLoopPassages,
  recordedRoute,
  type Run,
  type Tools,
} from "turtle-maze/check";

const CASES = [
  { seed: 3, params: { rows: 8, cols: 11 } },
  { seed: 14, params: { rows: 12, cols: 9 } },
  { seed: 27, params: { rows: 9, cols: 16 } },
  { seed: 58, params: { rows: 15, cols: 10 } },
  { seed: 1, params: { rows: 6, cols: 8 } },
  { seed: 72, params: { rows: 15, cols: 20 } },
];

function inEveryCase(test: (result: Run) => void) {
  return async ({ run }: Tools): Promise<void> => {
    for (const inputs of CASES) test(await run(inputs, [{ read: "route" }]));
  };
}

/** The two slips of the first step, with advice that suits the starter's `makeGrid`. */
function explainFirstStep(result: Run): void {
  const [route] = result.values;
  const { rows, cols } = result.board;
  if (!Array.isArray(route) || route.length !== rows || route[0] === route[1]) return;
  if (!route.every((row) => Array.isArray(row) && row.length === cols)) return;

  const cells = allCells(result.board);
  const lists: unknown[] = cells.map(([r, c]) => route[r][c]);
  const nameOf = (n: number): string => `\`route[${cells[n][0]}][${cells[n][1]}]\``;
  const missing = lists.indexOf(null);
  if (missing >= 0) {
    result.fail(
      {
        en: `${nameOf(missing)} is \`null\`, not a list: set \`route[r][c] = []\` for every row and every column.`,
        zh: `${nameOf(missing)} 是 \`null\`，不是<ts>数组</ts><py>列表</py>：请对每一行、每一列都执行 \`route[r][c] = []\`。`,
      },
      { cells: [cells[missing]] },
    );
  }
  const second = lists.findIndex((list, n) => Array.isArray(list) && lists.indexOf(list) < n);
  if (second < 0) return;
  const first = lists.indexOf(lists[second]);
  result.fail(
    {
      en: `${nameOf(first)} and ${nameOf(second)} are one shared list, so what you add to either shows in both: give each cell its own, with \`route[r][c] = []\` inside two loops.`,
      zh: `${nameOf(first)} 和 ${nameOf(second)} 共用同一个<ts>数组</ts><py>列表</py>，往一个里添加，另一个里也会出现：请在两层循环里写 \`route[r][c] = []\`，给每个格子新建一个。`,
    },
    { cells: [cells[first], cells[second]] },
  );
}

export default defineCheck({
  manyRightDrawings: true,
  goals: [
    {
      title: { en: "The maze is still whole, with no loops", zh: "迷宫依然连通，没有回路" },
      test: inEveryCase((result) => {
        checkSearchMoves(result, "visited");
        checkInkShows(result);
        const passages = findLoopPassages(carvedMaze(result));
        if (!passages) return;
        result.fail(
          {
            en: "These passages form a loop: carve only into cells that are not yet visited.",
            zh: "这些通道连成了回路：只能挖向还没访问过的格子。",
          },
          { passages },
        );
      }),
    },
    {
      title: {
        en: "Every cell has a list of its own",
        zh: "每个格子都有自己的<ts>数组</ts><py>列表</py>",
      },
      test: inEveryCase((result) => {
        explainFirstStep(result);
        recordedRoute(result, result.values[0]);
      }),
    },
    {
      title: { en: "Each passage is listed once from each end", zh: "每条通道在两端各记一次" },
      test: inEveryCase((result) =>
        checkRouteMatches(result, recordedRoute(result, result.values[0]), carvedMaze(result)),
      ),
    },
  ],
});
