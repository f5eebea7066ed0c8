import { findMadeMaze } from "../../checks/made-maze.ts";
import type { LabListing } from "../../course/course.ts";
import { bundledMaze, DEFAULT_MAZE } from "../../maze/bundled.ts";
import { findDoors } from "../../maze/file/ends.ts";
import { indexOf } from "../../maze/maze.ts";
import {
  countDeadEndsAmong,
  distancesFrom,
  factsOfRoads,
  type Roads,
} from "../../maze/square-facts.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import { message, type Message } from "../../messages/message.ts";
import { DEFAULT_SEED, type Inputs } from "../../engine/request.ts";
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
  /** From the entrance, over the squares that can be reached. Absent with no doors. */
  averageDistance?: number;
  /** All of a generated maze's; or those that a solver walked into. */
  deadEnds: number;
  loops: number;
}

/** The figures of a run on the lab's inputs, or why it has none to set beside the others'. */
export function measure(
  trace: Trace,
  role: LabListing["role"],
  inputs: Inputs,
): Measures | Message {
  const maze = role === "solver" ? solvedMaze(trace, inputs) : generatedMaze(trace, inputs);
  if ("key" in maze) return maze;
  const { entrance, exit } = maze;
  const distances = distancesFrom(maze, entrance);
  const { deadEnds, loops } = factsOfRoads(maze, [entrance, exit]);
  const reached = distances.filter((distance) => distance >= 0);
  const shared = {
    maze,
    distances,
    loops,
    farthest: reached.reduce((a, b) => Math.max(a, b), 0),
  };
  if (role !== "solver") {
    if (!findDoors(maze)) return { ...shared, deadEnds };
    const averageDistance = reached.reduce((a, b) => a + b, 0) / reached.length;
    const steps = distances[indexOf(maze, exit)];
    return { ...shared, deadEnds, averageDistance, pathLength: steps < 0 ? undefined : steps + 1 };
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

/** The maze that the lab set, since a solver's own paint could make a road of any wall. */
function solvedMaze({ board, readsMaze }: Trace, inputs: Inputs): SquareMaze | Message {
  const { maze: chosen = DEFAULT_MAZE, seed = DEFAULT_SEED } = inputs;
  const maze = typeof chosen === "string" ? bundledMaze(chosen, seed) : chosen;
  const isShown = readsMaze && board?.rows === maze.rows && board.cols === maze.cols;
  return isShown ? maze : message("ui.noMazeToMeasure");
}

function generatedMaze(trace: Trace, { params }: Inputs): SquareMaze | Message {
  const { board, given, maze } = trace;
  if (given || maze) return message("ui.readyMadeMaze");
  if (board && (board.rows !== params?.rows || board.cols !== params.cols))
    return message("ui.otherSize");
  return findMadeMaze(trace) ?? message("ui.noMazeToMeasure");
}

export function countOf({ road }: Roads): number {
  return road.reduce((sum, isRoad) => sum + isRoad, 0);
}
