import { fitBoard, type Board } from "../maze/board.ts";
import { bundledMaze, DEFAULT_MAZE } from "../maze/bundled.ts";
import { carveRoute, COURSE_LOOP_ODDS } from "../maze/carve.ts";
import { isInside, parseCell, type Cell, type Route } from "../maze/grid.ts";
import { mazeFromRoute } from "../maze/maze.ts";
import { formatSquares, type SquareMaze } from "../maze/squares.ts";
import { StudentError } from "../messages/message.ts";
import { LIMITS } from "../trace/limits.ts";
import type { Scenery } from "../trace/trace.ts";
import { describeValue } from "../turtle/describe.ts";
import { halt, spend } from "./meter.ts";
import { checkControlName, findSupplied } from "./params.ts";
import { DEFAULT_SEED, type Inputs } from "./request.ts";

const COST_PER_GIVEN_CELL = 50;

/** Makes the functions for boards, markers and ready mazes, which fill in `scenery`. */
export function createSceneryFunctions(inputs: Inputs, scenery: Scenery): Record<string, unknown> {
  const { seed = DEFAULT_SEED } = inputs;
  let squares: SquareMaze | undefined;

  function makeBoard(rows: unknown, cols: unknown): Pick<Board, "size" | "x0" | "y0"> {
    const board = fitBoard(checkSide(rows), checkSide(cols));
    const first = (scenery.board ??= board);
    if (first.rows !== rows || first.cols !== cols) throw new StudentError("run.secondBoard");
    return { size: board.size, x0: board.x0, y0: board.y0 };
  }

  function givenRoute(): Route {
    const board = checkBoard(scenery, "givenRoute");
    spend(board.rows * board.cols * COST_PER_GIVEN_CELL);
    // A copy, which the sketch may change.
    const route = inputs.route
      ? JSON.parse(JSON.stringify(inputs.route))
      : carveRoute(board, seed, COURSE_LOOP_ODDS);
    const { rows, cols, open } = mazeFromRoute(route);
    if (rows !== board.rows || cols !== board.cols) {
      throw new StudentError("run.routeSize", { rows, cols });
    }
    scenery.given = open;
    return route;
  }

  function pickCell(givenName: unknown, initial?: unknown): Cell {
    const name = checkControlName("pickCell", givenName);
    const board = checkBoard(scenery, "pickCell");
    const known = scenery.markers.find((marker) => marker.name === name && !marker.isFixed);
    if (known) return [...known.cell];
    if (scenery.markers.length >= LIMITS.controls) halt("controls");

    const last: Cell = [board.rows - 1, board.cols - 1];
    const complain = (value: string): StudentError =>
      new StudentError("run.markerCell", { name, value, lastRow: last[0], lastCol: last[1] });
    const cell =
      findSupplied(inputs, name, (value) => toCellOn(board, value), complain) ??
      toCellOn(board, initial ?? (name === "goal" ? last : [0, 0]));
    if (!cell) throw complain(describeValue(initial));
    scenery.markers.push({ name, cell });
    return [...cell];
  }

  function chosenMaze(): SquareMaze {
    const { maze = DEFAULT_MAZE } = inputs;
    scenery.readsMaze = true;
    return (squares ??= typeof maze === "string" ? bundledMaze(maze, seed) : maze);
  }

  function loadMaze(): object {
    const { rows, cols, road, entrance, exit } = chosenMaze();
    const isRoad = (r: number, c: number): boolean =>
      Number.isInteger(r) && Number.isInteger(c) && c >= 0 && c < cols && road[r * cols + c] > 0;
    return { rows, cols, entrance: [...entrance], exit: [...exit], isRoad };
  }

  function showMaze(): object {
    const maze = chosenMaze();
    const board = makeBoard(maze.rows, maze.cols);
    if (!scenery.maze) {
      scenery.markers.push(
        { name: "start", cell: [...maze.entrance], isFixed: true },
        { name: "exit", cell: [...maze.exit], isFixed: true },
      );
    }
    Object.assign(scenery, { maze, hasSquares: true });
    return board;
  }

  let text: string | undefined;
  const mazeText = (): string => (text ??= formatSquares(chosenMaze()));

  return { makeBoard, givenRoute, pickCell, loadMaze, showMaze, mazeText };
}

export function checkBoard({ board }: Scenery, caller: string): Board {
  if (!board) throw new StudentError("run.boardFirst", { caller });
  return board;
}

function checkSide(side: unknown): number {
  const isWhole = typeof side === "number" && Number.isInteger(side);
  if (isWhole && side >= 1 && side <= LIMITS.boardSide) return side;
  throw new StudentError("run.boardSide", { value: describeValue(side), limit: LIMITS.boardSide });
}

function toCellOn(board: Board, value: unknown): Cell | undefined {
  const pair = typeof value === "string" ? parseCell(value) : value;
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every(Number.isInteger)) return undefined;
  const cell: Cell = [pair[0], pair[1]];
  return isInside(board, cell) ? cell : undefined;
}
