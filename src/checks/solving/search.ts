import { formatCell, isSameCell, type Cell } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { cellAt, isRoad } from "../../maze/square-facts.ts";
import type { SquareMaze } from "../../maze/squares.ts";
import { message } from "../../messages/message.ts";
import type { Run } from "../run.ts";

/** No search that is getting anywhere paints one square more often than this. */
const ENDLESS_PAINTS = 100;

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
 * Fails if a search was begun, by a recursive function or by painting, but never left its first
 * cell. The usual cause is a test of the grid of marks, named `grid`, that is the wrong way round.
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
