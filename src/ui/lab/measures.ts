import { findMadeMaze } from "../../checks/made-maze.ts";
import { indexOf } from "../../maze/maze.ts";
import {
  countDeadEndsAmong,
  distancesFrom,
  factsOfRoads,
  type Roads,
} from "../../maze/square-facts.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import { findPaintedPath, visitedSquares } from "../../trace/painted-maze.ts";
import type { Trace } from "../../trace/trace.ts";

/** What the lab reports of one run. Lengths and counts are in squares. */
export interface Measures {
  maze: SquareMaze;
  /** From the entrance, for each square; -1 where there is no way. */
  distances: Int32Array;
  farthest: number;
  /** A solver's own path, if it found one. */
  path?: Roads;
  /** Of that path; or, for a generator, of the shortest one. */
  pathLength?: number;
  /** From the entrance, over the squares that can be reached. */
  averageDistance: number;
  /** All of a generated maze's; or those that a solver walked into. */
  deadEnds: number;
  loops: number;
}

export function measure(trace: Trace, isSolver: boolean): Measures | undefined {
  const maze = findMadeMaze(trace);
  if (!maze) return undefined;
  const { entrance, exit } = maze;
  const distances = distancesFrom(maze, entrance);
  const { deadEnds, loops } = factsOfRoads(maze, [entrance, exit]);
  const reached = distances.filter((distance) => distance >= 0);
  const shared = {
    maze,
    distances,
    loops,
    farthest: reached.reduce((a, b) => Math.max(a, b), 0),
    averageDistance: reached.reduce((a, b) => a + b, 0) / (reached.length || 1),
  };
  if (!isSolver) {
    const steps = distances[indexOf(maze, exit)];
    return { ...shared, deadEnds, pathLength: steps < 0 ? undefined : steps + 1 };
  }

  const visited = visitedSquares(trace);
  const path = findPaintedPath(trace, maze);
  return {
    ...shared,
    path,
    pathLength: path && countOf(path),
    deadEnds: countDeadEndsAmong(maze, visited, [entrance, exit]),
  };
}

export function countOf({ road }: Roads): number {
  return road.reduce((sum, isRoad) => sum + isRoad, 0);
}
