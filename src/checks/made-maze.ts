import { countPassages } from "../maze/facts.ts";
import { findDoors, type Ends } from "../maze/file/ends.ts";
import type { Maze } from "../maze/maze.ts";
import { cellAt, type Roads } from "../maze/square-facts.ts";
import { MAX_SIDE, squaresOf, type SquareMaze } from "../maze/squares.ts";
import { message, type Message } from "../messages/message.ts";
import { segmentsOf } from "../trace/ink.ts";
import { paintedRoads } from "../trace/painted-maze.ts";
import type { Trace } from "../trace/trace.ts";
import { readPassages } from "./passages.ts";

/** A cell takes two squares, and the outer wall one more. */
const MOST_CELLS_ACROSS = (MAX_SIDE - 1) / 2;

/** The maze that a finished picture shows, whether it was given, painted or drawn as passages. */
export function findMadeMaze(trace: Trace): SquareMaze | undefined {
  const made = readMadeMaze(trace);
  return "road" in made ? made : undefined;
}

/** As `findMadeMaze`, but says why a picture is not a maze. */
export function readMadeMaze(trace: Trace): SquareMaze | Message {
  const { board, maze, given, hasSquares } = trace;
  if (maze) return maze;
  if (!board) return message("maze.madeNoBoard");
  if (given) return widen({ rows: board.rows, cols: board.cols, open: given });

  const painted = hasSquares ? withEnds(paintedRoads(trace)) : undefined;
  if (painted) return painted;

  const lines = segmentsOf(trace).filter(({ decorative }) => !decorative);
  const { maze: drawn, stray } = readPassages(board, lines);
  if (stray) return message("maze.madeStrayInk");
  return countPassages(drawn) > 0 ? widen(drawn) : message("maze.madeNoRoads");
}

function widen(maze: Maze): SquareMaze | Message {
  const fits = Math.max(maze.rows, maze.cols) <= MOST_CELLS_ACROSS;
  return fits ? squaresOf(maze) : message("maze.madeTooLarge", { limit: MOST_CELLS_ACROSS });
}

/** Undefined if there are not two squares of road to be the ends. */
function withEnds(roads: Roads): SquareMaze | undefined {
  const [first, last] = [roads.road.indexOf(1), roads.road.lastIndexOf(1)];
  if (first === last) return undefined;
  const farApart: Ends = { entrance: cellAt(roads, first), exit: cellAt(roads, last) };
  return { ...roads, ...(findDoors(roads) ?? farApart) };
}
