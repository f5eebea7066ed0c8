import { shuffleInPlace } from "../turtle/sampling.ts";
import { Twister } from "../turtle/twister.ts";
import { DIRECTIONS, isInside, isSameCell, type Cell, type Route, type Size } from "./grid.ts";
import { indexOf } from "./maze.ts";

/** Lesson 3 opens a spare wall one time in this many. */
export const COURSE_LOOP_ODDS = 64;

/**
 * The course's generator, drawing the same numbers in the same order as the Python version.
 * Without `loopOdds` the maze is a tree.
 */
export function carveRoute(size: Size, seed: number, loopOdds?: number): Route {
  if (loopOdds !== undefined && !(Number.isSafeInteger(loopOdds) && loopOdds >= 1))
    throw new RangeError(`loopOdds must be a whole number of 1 or more, not ${loopOdds}`);
  // The sketches' `random` would bring every message for students into each course's checks.
  const twister = new Twister(seed);
  const route: Route = Array.from({ length: size.rows }, () =>
    Array.from({ length: size.cols }, () => []),
  );
  const visited = new Uint8Array(size.rows * size.cols);
  const stack: { cell: Cell; untried: Cell[] }[] = [];

  function enter(cell: Cell): void {
    visited[indexOf(size, cell)] = 1;
    // Cells outside are shuffled too: leaving them out would draw different numbers.
    const untried = Object.values(DIRECTIONS).map(([dr, dc]): Cell => [cell[0] + dr, cell[1] + dc]);
    shuffleInPlace(twister, untried);
    stack.push({ cell, untried });
  }

  function accepts([r, c]: Cell, next: Cell): boolean {
    if (!isInside(size, next)) return false;
    if (!visited[indexOf(size, next)]) return true;
    if (loopOdds === undefined || route[r][c].some((cell) => isSameCell(cell, next))) return false;
    return twister.below(loopOdds) === 0;
  }

  enter([0, 0]);
  while (stack.length > 0) {
    const { cell, untried } = stack[stack.length - 1];
    const next = untried.shift();
    if (!next) {
      stack.pop();
    } else if (accepts(cell, next)) {
      // Copies, because a sketch is handed the route and may change one entry of it.
      route[cell[0]][cell[1]].push([next[0], next[1]]);
      route[next[0]][next[1]].push([cell[0], cell[1]]);
      enter(next);
    }
  }
  return route;
}
