import { allCells, formatCell, neighboursOf, type Cell } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { cellAt, distancesFrom, isRoad, type Roads } from "../../maze/square-facts.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import { message } from "../../messages/message.ts";
import { failAt, type Run } from "../run.ts";
import { checkPaintsOnlyRoads } from "./search.ts";

/**
 * The squares left in the entrance's colour, in order from the entrance to the exit. Fails unless
 * they are one path along roads that neither forks nor touches itself.
 */
export function paintedPath(run: Run, maze: SquareMaze): Cell[] {
  checkPaintsOnlyRoads(run, maze);
  const { entrance, exit } = maze;
  const colors = Array<string | undefined>(maze.rows * maze.cols).fill(undefined);
  for (const { type, cell, color } of run.squares)
    if (type !== "reveal") colors[indexOf(maze, cell)] = color;
  if (!colors.some(Boolean)) run.fail(message("check.noPaint"), { cells: [entrance, exit] });

  const coloredLike = (cell: Cell): Roads => {
    const color = colors[indexOf(maze, cell)];
    const road = Uint8Array.from(colors, (each) => +(each !== undefined && each === color));
    return { rows: maze.rows, cols: maze.cols, road };
  };
  const painted = coloredLike(entrance);
  if (!isRoad(painted, entrance) || isOneShortOfEntrance(run, maze, coloredLike(exit)))
    failAt(run, "check.paintMissesEntrance", [entrance]);
  const path = pathThrough(painted, entrance, exit) ?? failUnfinished(run, maze, painted);
  checkNothingElse(run, painted, path);
  return path;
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
  const last = run.paints.at(-1)!;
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
  if (isNextToExit) failAt(run, "check.paintMissesExit", [exit]);
  const key = isRoad(painted, exit) ? "check.paintGap" : "check.paintStopsShort";
  return run.fail(message(key, { cell: formatCell(end), exit: formatCell(exit) }), {
    cells: [end, exit],
  });
}

function checkNothingElse(run: Run, painted: Roads, path: Cell[]): void {
  const spare = { ...painted, road: painted.road.slice() };
  for (const cell of path) spare.road[indexOf(spare, cell)] = 0;
  const cells = allCells(spare).filter((cell) => isRoad(spare, cell));
  if (cells.length === 0) return;

  const fork = path.find((cell) => roadsAround(spare, cell).length > 0);
  if (!fork) failAt(run, "check.paintStray", cells);

  const distances = distancesFrom(spare, roadsAround(spare, fork)[0]);
  const isInBranch = (cell: Cell): boolean => distances[indexOf(spare, cell)] >= 0;
  const joins = path.flatMap((cell) => roadsAround(spare, cell).filter(isInBranch));
  const branchKey = fork === path.at(-1) ? "check.paintPastExit" : "check.paintBranch";
  run.fail(message(joins.length > 1 ? "check.paintLoop" : branchKey, { cell: formatCell(fork) }), {
    cells: cells.filter(isInBranch),
  });
}
