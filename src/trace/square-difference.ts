import { centreOf } from "../maze/board.ts";
import { cellAt } from "../maze/square-facts.ts";
import type { Point } from "../turtle/paper.ts";
import type { Difference } from "./difference.ts";
import { paintedRoads } from "./painted-maze.ts";
import { squaresAt } from "./squares.ts";
import type { Trace } from "./trace.ts";

/** Compares which squares two runs leave painted and out of the fog. Each is a stretch of no length. */
export function squareDifferenceOf(first: Trace, second: Trace): Difference {
  const [mine, theirs] = [first, second].map(showingCentres);
  const difference: Difference = { onlyFirst: [], onlySecond: [], shared: [] };
  for (const [key, point] of new Map([...mine, ...theirs])) {
    const kind = !theirs.has(key) ? "onlyFirst" : mine.has(key) ? "shared" : "onlySecond";
    difference[kind].push({ from: point, to: point });
  }
  return difference;
}

function showingCentres(trace: Trace): Map<string, Point> {
  const centres = new Map<string, Point>();
  const { board, hasSquares, maze, marks } = trace;
  if (!board || !hasSquares) return centres;
  const { paint, isFogged } = squaresAt(trace, marks.kind.length, true);
  // On a bare board, walls may have been painted too.
  const marked = maze ? paint : paintedRoads(trace).road;
  marked.forEach((isMarked, square) => {
    if (!isMarked || isFogged[square]) return;
    const centre = centreOf(board, cellAt(board, square));
    centres.set(`${centre}`, centre);
  });
  return centres;
}
