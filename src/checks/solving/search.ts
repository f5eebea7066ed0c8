import { carveRoute } from "../../maze/carve.ts";
import { formatCell, isSameCell, type Cell, type Size } from "../../maze/grid.ts";
import { indexOf, mazeFromRoute } from "../../maze/maze.ts";
import { cellAt, isRoad } from "../../maze/square-facts.ts";
import { squaresOf, type SquareMaze } from "../../maze/squares.ts";
import { message } from "../../messages/message.ts";
import type { Text } from "../../messages/text.ts";
import type { Goal } from "../check.ts";
import { failAt, type Run } from "../run.ts";
import type { Case } from "../verdict.ts";

/** No search that is getting anywhere paints one square more often than this. */
const ENDLESS_PAINTS = 100;

/** Fails unless the run's board is the maze's, and no wall was ever painted. */
export function checkPaintsOnlyRoads(run: Run, maze: SquareMaze): void {
  const { board } = run.trace;
  if (board?.rows !== maze.rows || board.cols !== maze.cols) run.fail(message("check.noMazeShown"));

  const cells = run.paints.map(({ cell }) => cell).filter((cell) => !isRoad(maze, cell));
  if (cells.length === 0) return;
  const isOnlyExit = cells.every((cell) => isSameCell(cell, maze.exit));
  const key = isOnlyExit ? "check.paintOnWalledExit" : "check.paintOnWall";
  failAt(run, key, cells);
}

/**
 * For a run from `attempt`. Fails unless it ended well and painted only roads, and blames a walk
 * through a wall or in circles rather than the crash that it led to.
 */
export function checkSearchEnds(run: Run, maze: SquareMaze): void {
  if (!run.trace.board) run.checkFinished();
  checkPaintsOnlyRoads(run, maze);
  if (run.trace.status === "limit") {
    const counts = new Uint32Array(maze.road.length);
    const paint = run.paints.find(({ cell }) => ++counts[indexOf(maze, cell)] > ENDLESS_PAINTS);
    if (paint) failAt(run, "check.searchEndless", [paint.cell]);
  }
  run.checkFinished();
}

/**
 * Fails if a search was begun, by a recursive function or by painting, but never left its first
 * cell. The usual cause is a test of the table of visited cells, named `grid`, that is the wrong way round.
 */
export function checkSearchMoves(run: Run, grid: string): void {
  const [first, ...others] = run.calledCells.concat(run.visits);
  if (!first || run.segments.length > 0 || others.some((cell) => !isSameCell(cell, first))) return;
  run.fail(message("check.searchStuck", { cell: formatCell(first), grid }), { cells: [first] });
}

/** Where an endless run was last busy; nowhere, for any other run. */
export function lastSquaresOf({ trace }: Run, maze: SquareMaze): Cell[] {
  const { amount } = trace.marks;
  if (trace.status !== "limit" || amount.length < 10 * maze.road.length) return [];
  return [...amount.slice(-8)].map((square) => cellAt(maze, square));
}

/**
 * Small mazes to try a solver on, the simplest first: two trees, two rich in loops, one with loops
 * and its ends inside, and last one whose exit is a wall.
 */
export function solverCases(): (Case & { maze: SquareMaze })[] {
  return [
    carved({ rows: 4, cols: 6 }, 3),
    carved({ rows: 9, cols: 7 }, 12),
    carved({ rows: 6, cols: 9 }, 5, 4),
    carved({ rows: 10, cols: 8 }, 8, 5),
    withEnds(carved({ rows: 8, cols: 11 }, 21, 8), [11, 17], [3, 5]),
    walledUp(carved({ rows: 5, cols: 8 }, 2, 8)),
  ].map((maze) => ({ maze }));
}

function carved(cells: Size, seed: number, loopOdds?: number): SquareMaze {
  return squaresOf(mazeFromRoute(carveRoute(cells, seed, loopOdds)));
}

function walledUp(maze: SquareMaze, door = maze.exit): SquareMaze {
  const road = maze.road.slice();
  road[indexOf(maze, door)] = 0;
  return { ...maze, road };
}

function withEnds(maze: SquareMaze, entrance: Cell, exit: Cell): SquareMaze {
  return { ...walledUp(walledUp(maze), maze.entrance), entrance, exit };
}

/** A goal that tests the student's run on each of some mazes. */
export function goalOnMazes(
  cases: (Case & { maze: SquareMaze })[],
  title: Text,
  test: (run: Run, maze: SquareMaze) => void,
): Goal {
  return {
    title,
    async test({ run }) {
      for (const inputs of cases) test(await run(inputs), inputs.maze);
    },
  };
}
