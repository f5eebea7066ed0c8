import { areAdjacent, isSameCell } from "../maze/grid.ts";
import { indexOf } from "../maze/maze.ts";
import { cellAt, distancesFrom, factsOfRoads, type Roads } from "../maze/square-facts.ts";
import type { SquareMaze } from "../maze/squares.ts";
import { cssColor } from "../turtle/colors.ts";
import { squaresAt } from "./squares.ts";
import { Mark, type Trace } from "./trace.ts";

/** A trace, or a check's run, which has one. */
type Traced = Trace | { trace: Trace };

function traceOf(run: Traced): Trace {
  return "trace" in run ? run.trace : run;
}

/** For each square a number that stands for its colour, however that was spelled; 0 for none. */
function colorsAt(trace: Trace, count = trace.marks.kind.length): Uint32Array {
  const codes = trace.pens.map(({ color }) => parseInt(cssColor(color).slice(1), 16) + 1);
  return squaresAt(trace, count, true).paint.map((pen) => pen && codes[pen - 1]);
}

/** The maze that a sketch painted. Wall is whatever looks like the top left square. */
export function paintedRoads(run: Traced, count?: number): Roads {
  const trace = traceOf(run);
  const { rows = 0, cols = 0 } = trace.board ?? {};
  const colors = colorsAt(trace, count);
  return {
    rows,
    cols,
    road: new Uint8Array(colors.length).map((_, i) => +(colors[i] !== colors[0])),
  };
}

/** The squares that were ever painted, even if they were erased again. */
export function visitedSquares(run: Traced, count = traceOf(run).marks.kind.length): Roads {
  const { marks, pens, board: { rows, cols } = { rows: 0, cols: 0 } } = traceOf(run);
  const road = new Uint8Array(rows * cols);
  for (let i = 0; i < count; i++) {
    if (marks.kind[i] === Mark.Paint && !pens[marks.pen[i]].decorative) road[marks.amount[i]] = 1;
  }
  return { rows, cols, road };
}

/** The squares in the entrance's colour, if they are one path along the maze's roads to the exit. */
export function findPaintedPath(run: Traced, maze: SquareMaze, count?: number): Roads | undefined {
  const trace = traceOf(run);
  const { rows, cols, entrance, exit } = maze;
  if (trace.board?.rows !== rows || trace.board.cols !== cols) return undefined;
  const colors = colorsAt(trace, count);
  const color = colors[indexOf(maze, entrance)];
  if (!color) return undefined;
  const path = { rows, cols, road: Uint8Array.from(colors, (each) => +(each === color)) };
  const crossesWall = path.road.some((isOnPath, i) => isOnPath && !maze.road[i]);
  if (crossesWall || distancesFrom(path, entrance)[indexOf(maze, exit)] < 0) return undefined;

  const { regions, deadEnds, loops } = factsOfRoads(path, [entrance, exit]);
  if (regions > 1 || deadEnds > 0) return undefined;
  return loops === 0 || isPaintedAsWalk(trace, path, maze, count) ? path : undefined;
}

/** In an open hall a path may touch itself. Only the order of painting tells it from a flood. */
function isPaintedAsWalk(trace: Trace, path: Roads, maze: SquareMaze, count?: number): boolean {
  const { kind, amount } = trace.marks;
  const painted = amount.subarray(0, count).filter((_, i) => kind[i] === Mark.Paint);
  const lastFirst = new Set(painted.reverse().filter((square) => path.road[square]));
  const walk = Array.from(lastFirst, (square) => cellAt(path, square));
  const ends = [walk[0], walk.at(-1)!];
  return (
    [maze.entrance, maze.exit].every((door) => ends.some((end) => isSameCell(end, door))) &&
    walk.slice(1).every((square, i) => areAdjacent(walk[i], square))
  );
}
