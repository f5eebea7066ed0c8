import { findLoop, reachableFrom } from "../maze/facts.ts";
import { allCells, formatCell, type Passage } from "../maze/grid.ts";
import { indexOf, type Maze } from "../maze/maze.ts";
import { message } from "../messages/message.ts";
import { drawnMaze } from "./passages.ts";
import type { Run } from "./run.ts";

/** The maze that a generator drew. Fails unless it is the sketch's own and joins every cell. */
export function carvedMaze(run: Run): Maze {
  if (run.trace.given) run.fail(message("check.mazeBorrowed"));
  const maze = drawnMaze(run);
  const reached = new Set(reachableFrom(maze, [0, 0]).map((cell) => indexOf(maze, cell)));
  const cells = allCells(maze).filter((cell) => !reached.has(indexOf(maze, cell)));
  if (cells.length === 0) return maze;
  if (run.segments.length === 0) run.fail(message("check.noInk"));
  return run.fail(message("check.mazeCutOff", { cell: formatCell(cells[0]) }), { cells });
}

/** One loop of a maze as passages to mark, if it has any. */
export function findLoopPassages(maze: Maze): Passage[] | undefined {
  return findLoop(maze)?.map((cell, i, loop): Passage => [cell, loop[(i + 1) % loop.length]]);
}
