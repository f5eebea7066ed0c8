import { isInside, type Cell } from "./grid.ts";
import { exitsOf, indexOf, type Maze } from "./maze.ts";

/** A cell that a search has reached, linked to the one it came from. */
export interface Visit {
  cell: Cell;
  from?: Visit;
}

/** Visits in order of distance. */
export function* breadthFirst(maze: Maze, start: Cell): Generator<Visit> {
  if (!isInside(maze, start)) return;
  const seen = new Uint8Array(maze.open.length);
  seen[indexOf(maze, start)] = 1;
  const queue: Visit[] = [{ cell: start }];
  for (const visit of queue) {
    yield visit;
    for (const cell of exitsOf(maze, visit.cell)) {
      if (seen[indexOf(maze, cell)]) continue;
      seen[indexOf(maze, cell)] = 1;
      queue.push({ cell, from: visit });
    }
  }
}

/**
 * Visits in the order of a recursion that tries each cell's `exits` from first to last.
 * Searches that share `seen` never visit the same cell.
 */
export function* depthFirst(
  maze: Maze,
  start: Cell,
  exits = (cell: Cell): Cell[] => exitsOf(maze, cell),
  seen = new Uint8Array(maze.open.length),
): Generator<Visit> {
  const stack: Visit[] = isInside(maze, start) ? [{ cell: start }] : [];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    // Only marking on pop, with the exits pushed in reverse, matches recursion.
    if (seen[indexOf(maze, visit.cell)]) continue;
    seen[indexOf(maze, visit.cell)] = 1;
    yield visit;
    for (const cell of exits(visit.cell).toReversed()) stack.push({ cell, from: visit });
  }
}

/** The cells from the start of the search to this visit, both included. */
export function pathTo(last: Visit): Cell[] {
  const path: Cell[] = [];
  for (let visit: Visit | undefined = last; visit; visit = visit.from) path.push(visit.cell);
  return path.reverse();
}
