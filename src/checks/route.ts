import {
  allCells,
  areAdjacent,
  formatCell,
  isInside,
  isSameCell,
  type Cell,
  type Passage,
  type Route,
} from "../maze/grid.ts";
import { isJoined, passagesOf, type Maze } from "../maze/maze.ts";
import { message, type MessageKey } from "../messages/message.ts";
import { describeValue } from "../turtle/describe.ts";
import type { Run } from "./run.ts";

/** A sketch's `route`. Fails unless each cell has a list of its own, holding only `[i, j]` pairs. */
export function recordedRoute(run: Run, value: unknown): Route {
  const { rows, cols } = run.board;
  const isGrid = isListOf(value, rows) && Array.from(value).every((row) => isListOf(row, cols));
  if (!isGrid) run.fail(message("check.routeShape", { rows, cols }));

  const owners = new Map<unknown, Cell>();
  for (const cell of allCells(run.board)) {
    const list = (value as unknown[][])[cell[0]][cell[1]];
    const failWith = (key: MessageKey, shown: unknown): never =>
      run.fail(message(key, { list: nameOfList(cell), value: run.spell(describeValue(shown)) }), {
        cells: [cell],
      });
    if (!Array.isArray(list)) return failWith("check.routeNotList", list);

    const owner = owners.get(list);
    if (owner) {
      const names = { list: nameOfList(owner), other: nameOfList(cell) };
      run.fail(message("check.routeShared", names), { cells: [owner, cell] });
    }
    owners.set(list, cell);
    for (const entry of list) if (!isPair(entry)) failWith("check.routeNotPair", entry);
  }
  return value as Route;
}

/** Fails unless `route` lists each passage of the maze once from each end, and nothing else. */
export function checkRouteMatches(run: Run, route: Route, maze: Maze): void {
  const entries = allCells(maze).flatMap((cell) =>
    route[cell[0]][cell[1]].map((next): Passage => [cell, next]),
  );
  const drawn = passagesOf(maze).flatMap(([a, b]): Passage[] => [
    [a, b],
    [b, a],
  ]);
  const timesListed = ([r, c]: Cell, next: Cell): number =>
    route[r][c].filter((cell) => isSameCell(cell, next)).length;

  function refuse(key: MessageKey, among: Passage[], isWrong: (a: Cell, b: Cell) => boolean): void {
    const faults = among.filter(([a, b]) => isWrong(a, b));
    if (faults.length === 0) return;
    const [a, b] = faults[0];
    const values = { list: nameOfList(a), other: nameOfList(b), value: describeValue(b) };
    run.fail(message(key, { ...values, from: formatCell(a), to: formatCell(b) }), {
      cells: [a],
      passages: isNeighbour(maze, a, b) ? [[a, b]] : [],
    });
  }

  if (entries.length === 0) refuse("check.routeEmpty", drawn, () => true);
  refuse("check.routeOutside", entries, (_, b) => !isInside(maze, b));
  refuse("check.routeNotNeighbour", entries, (a, b) => !isNeighbour(maze, a, b));
  refuse("check.routeWall", entries, (a, b) => !isJoined(maze, a, b));
  refuse("check.routeTwice", entries, (a, b) => timesListed(a, b) > 1);
  refuse("check.routeOneWay", entries, (a, b) => timesListed(b, a) === 0);
  refuse("check.routeMissing", drawn, (a, b) => timesListed(a, b) === 0);
}

function isListOf(value: unknown, length: number): value is unknown[] {
  return Array.isArray(value) && value.length === length;
}

function isPair(value: unknown): value is Cell {
  return isListOf(value, 2) && Number.isInteger(value[0]) && Number.isInteger(value[1]);
}

function isNeighbour(maze: Maze, a: Cell, b: Cell): boolean {
  return areAdjacent(a, b) && isInside(maze, b);
}

function nameOfList([r, c]: Cell): string {
  return `route[${r}][${c}]`;
}
