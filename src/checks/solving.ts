import { carveRoute } from "../maze/carve.ts";
import { formatCell, isSameCell, neighboursOf, type Cell, type Size } from "../maze/grid.ts";
import { indexOf, mazeFromRoute } from "../maze/maze.ts";
import { cellAt, distancesFrom, isRoad, type Roads } from "../maze/square-facts.ts";
import { squaresOf, type SquareMaze } from "../maze/squares.ts";
import { message } from "../messages/message.ts";
import type { Text } from "../messages/text.ts";
import type { Goal } from "./check.ts";
import type { Case } from "./verdict.ts";
import type { Run } from "./run.ts";

/** No search that is getting anywhere paints one square more often than this. */
const ENDLESS_PAINTS = 100;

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

/** Fails unless the run's board is the maze's, and no wall was ever painted. */
export function checkPaintsOnlyRoads(run: Run, maze: SquareMaze): void {
  const { board } = run.trace;
  if (board?.rows !== maze.rows || board.cols !== maze.cols) run.fail(message("check.noMazeShown"));

  const cells = run.squares
    .filter(({ type, cell }) => type === "paint" && !isRoad(maze, cell))
    .map(({ cell }) => cell);
  if (cells.length === 0) return;
  const isOnlyExit = cells.every((cell) => isSameCell(cell, maze.exit));
  const key = isOnlyExit ? "check.paintOnWalledExit" : "check.paintOnWall";
  run.fail(message(key, { cell: formatCell(cells[0]) }), { cells });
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
    const cell = run.squares.find(
      ({ type, cell }) => type === "paint" && ++counts[indexOf(maze, cell)] > ENDLESS_PAINTS,
    )?.cell;
    if (cell)
      run.fail(message("check.searchEndless", { cell: formatCell(cell) }), { cells: [cell] });
  }
  run.checkFinished();
}

/**
 * The squares left in the entrance's colour, in order from the entrance to the exit. Fails unless
 * they are one path along roads that neither forks nor touches itself.
 */
export function paintedPath(run: Run, maze: SquareMaze): Cell[] {
  checkPaintsOnlyRoads(run, maze);
  const { entrance, exit } = maze;
  const colors = finalColors(run, maze);
  if (!colors.some(Boolean)) run.fail(message("check.noPaint"), { cells: [entrance, exit] });

  const coloredLike = (cell: Cell): Roads => {
    const color = colors[indexOf(maze, cell)];
    const road = Uint8Array.from(colors, (each) => +(each !== undefined && each === color));
    return { rows: maze.rows, cols: maze.cols, road };
  };
  const painted = coloredLike(entrance);
  if (!isRoad(painted, entrance) || isOneShortOfEntrance(run, maze, coloredLike(exit))) {
    run.fail(message("check.paintMissesEntrance", { cell: formatCell(entrance) }), {
      cells: [entrance],
    });
  }
  const path = pathThrough(painted, entrance, exit) ?? failUnfinished(run, maze, painted);
  checkNothingElse(run, painted, path);
  return path;
}

function finalColors(run: Run, size: Size): (string | undefined)[] {
  const colors = Array<string | undefined>(size.rows * size.cols).fill(undefined);
  for (const { type, cell, color } of run.squares) {
    if (type !== "reveal") colors[indexOf(size, cell)] = color;
  }
  return colors;
}

function cellsOf(roads: Roads): Cell[] {
  return [...roads.road].flatMap((isIn, i) => (isIn ? [cellAt(roads, i)] : []));
}

function roadsAround(roads: Roads, cell: Cell): Cell[] {
  return neighboursOf(roads, cell).filter((next) => isRoad(roads, next));
}

/** A shortest path, if there is one. */
function pathThrough(roads: Roads, from: Cell, to: Cell): Cell[] | undefined {
  const distances = distancesFrom(roads, to);
  const distanceOf = (cell: Cell): number => distances[indexOf(roads, cell)];
  if (distanceOf(from) < 0) return undefined;
  const path = [from];
  for (let left = distanceOf(from) - 1; left >= 0; left--) {
    path.push(roadsAround(roads, path.at(-1)!).find((next) => distanceOf(next) === left)!);
  }
  return path;
}

/** A walk back along parent links often ends one square early, leaving the entrance as visited. */
function isOneShortOfEntrance(run: Run, { entrance, exit }: SquareMaze, likeExit: Roads): boolean {
  const last = run.squares.findLast(({ type }) => type === "paint")!;
  return (
    !isRoad(likeExit, entrance) &&
    isRoad(likeExit, last.cell) &&
    roadsAround(likeExit, entrance).some((next) => pathThrough(likeExit, next, exit))
  );
}

function failUnfinished(run: Run, { entrance, exit }: SquareMaze, painted: Roads): never {
  const distances = distancesFrom(painted, entrance);
  const end = cellAt(painted, distances.indexOf(distances.reduce((a, b) => Math.max(a, b))));
  const isNextToExit = roadsAround(painted, exit).some(
    (cell) => distances[indexOf(painted, cell)] >= 0,
  );
  if (isNextToExit) {
    run.fail(message("check.paintMissesExit", { cell: formatCell(exit) }), { cells: [exit] });
  }
  const key = isRoad(painted, exit) ? "check.paintGap" : "check.paintStopsShort";
  return run.fail(message(key, { cell: formatCell(end), exit: formatCell(exit) }), {
    cells: [end, exit],
  });
}

function checkNothingElse(run: Run, painted: Roads, path: Cell[]): void {
  const spare = { ...painted, road: painted.road.slice() };
  for (const cell of path) spare.road[indexOf(spare, cell)] = 0;
  const cells = cellsOf(spare);
  if (cells.length === 0) return;

  const fork = path.find((cell) => roadsAround(spare, cell).length > 0);
  if (!fork) run.fail(message("check.paintStray", { cell: formatCell(cells[0]) }), { cells });

  const distances = distancesFrom(spare, roadsAround(spare, fork)[0]);
  const isInBranch = (cell: Cell): boolean => distances[indexOf(spare, cell)] >= 0;
  const joins = path.flatMap((cell) => roadsAround(spare, cell).filter(isInBranch));
  const branchKey = fork === path.at(-1) ? "check.paintPastExit" : "check.paintBranch";
  run.fail(message(joins.length > 1 ? "check.paintLoop" : branchKey, { cell: formatCell(fork) }), {
    cells: cells.filter(isInBranch),
  });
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

/** Where an endless run was last busy; nowhere, for any other run. */
export function lastSquaresOf({ trace }: Run, maze: SquareMaze): Cell[] {
  const { amount } = trace.marks;
  if (trace.status !== "limit" || amount.length < 10 * maze.road.length) return [];
  return [...amount.slice(-8)].map((square) => cellAt(maze, square));
}
