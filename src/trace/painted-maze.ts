import { indexOf } from "../maze/maze.ts";
import { distancesFrom, factsOfRoads, type Roads } from "../maze/square-facts.ts";
import type { SquareMaze } from "../maze/squares.ts";
import { cssColor } from "../turtle/colors.ts";
import { squaresAt } from "./squares.ts";
import { Mark, type Trace } from "./trace.ts";

/** For each square a number that stands for its colour, however that was spelled; 0 for none. */
function colorsAt(trace: Trace, count: number): Uint32Array {
  const codes = trace.pens.map(({ color }) => parseInt(cssColor(color).slice(1), 16) + 1);
  return squaresAt(trace, count, true).paint.map((pen) => pen && codes[pen - 1]);
}

/** The maze that a sketch painted. Wall is whatever looks like the top left square. */
export function paintedRoads(trace: Trace, count = trace.marks.kind.length): Roads {
  const { rows = 0, cols = 0 } = trace.board ?? {};
  const colors = colorsAt(trace, count);
  return {
    rows,
    cols,
    road: new Uint8Array(colors.length).map((_, i) => +(colors[i] !== colors[0])),
  };
}

/** The squares that were ever painted, even if they were erased again. */
export function visitedSquares(trace: Trace, count = trace.marks.kind.length): Roads {
  const { marks, pens, board: { rows, cols } = { rows: 0, cols: 0 } } = trace;
  const road = new Uint8Array(rows * cols);
  for (let i = 0; i < count; i++) {
    if (marks.kind[i] === Mark.Paint && !pens[marks.pen[i]].decorative) road[marks.amount[i]] = 1;
  }
  return { rows, cols, road };
}

/** The squares in the entrance's colour, if they join it to the exit with no dead end or island. */
export function findPaintedPath(
  trace: Trace,
  { entrance, exit }: SquareMaze,
  count = trace.marks.kind.length,
): Roads | undefined {
  const { rows = 0, cols = 0 } = trace.board ?? {};
  const colors = colorsAt(trace, count);
  const color = colors[indexOf({ rows, cols }, entrance)];
  if (!color) return undefined;
  const path = {
    rows,
    cols,
    road: new Uint8Array(colors.length).map((_, i) => +(colors[i] === color)),
  };
  const { regions, deadEnds } = factsOfRoads(path, [entrance, exit]);
  const reachesExit = distancesFrom(path, entrance)[indexOf(path, exit)] >= 0;
  return reachesExit && regions === 1 && deadEnds === 0 ? path : undefined;
}
