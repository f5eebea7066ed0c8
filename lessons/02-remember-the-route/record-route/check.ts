import {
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
      title: { en: "Every cell has a list of its own", zh: "每个格子都有自己的数组" },
      test: inEveryCase((result) => recordedRoute(result, result.values[0])),
    },
    {
      title: { en: "Each passage is listed once from each end", zh: "每条通道在两端各记一次" },
      test: inEveryCase((result) =>
        checkRouteMatches(result, recordedRoute(result, result.values[0]), carvedMaze(result)),
      ),
    },
  ],
});
