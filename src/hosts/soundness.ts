// Whether the parts of a well-shaped trace agree with each other, as the page takes for granted.
import { fitBoard } from "../maze/board.ts";
import { isInside } from "../maze/grid.ts";
import type { CallLog } from "../trace/call-log.ts";
import { LIMITS } from "../trace/limits.ts";
import { isAboutSquares, Mark, RETURN, type Trace } from "../trace/trace.ts";

export function isSound(trace: Trace, source: string): boolean {
  return (
    isWithinLimits(trace) &&
    hasSoundScenery(trace) &&
    hasSoundMarks(trace) &&
    hasSoundSteps(trace) &&
    hasSoundPlaces(trace, source) &&
    (!trace.snapshot || isSoundLog(trace.snapshot.calls))
  );
}

/** Each of these becomes an element of the page. */
function isWithinLimits({ params, output }: Trace): boolean {
  return (
    params.length <= LIMITS.controls &&
    params.every(({ choices = [] }) => choices.length <= LIMITS.choices) &&
    output.length <= LIMITS.printedLines
  );
}

function hasSoundScenery({ board, given, maze, markers, hasSquares }: Trace): boolean {
  if (!board) return !given && !maze && !hasSquares && markers.length === 0;
  const { rows, cols } = board;
  const { size, x0, y0 } = fitBoard(rows, cols);
  const cells = [...markers.map(({ cell }) => cell), ...(maze ? [maze.entrance, maze.exit] : [])];
  return (
    board.size === size &&
    board.x0 === x0 &&
    board.y0 === y0 &&
    (!maze || (maze.rows === rows && maze.cols === cols)) &&
    [given, maze?.road].every((bytes) => !bytes || bytes.length === rows * cols) &&
    cells.every((cell) => isInside(board, cell))
  );
}

// Each column has a small loop of its own, which an engine compiles far sooner than one large loop.
function hasSoundMarks(trace: Trace): boolean {
  const { marks, steps, pens, fills } = trace;
  const { kind, step, pen, x, y, fromX, fromY, heading } = marks;
  return (
    Object.values(marks).every((column) => column.length === kind.length) &&
    isEachBelow(pen, pens.length) &&
    risesToAtMost(step, steps.length) &&
    [x, y, fromX, fromY, heading].every(isEachFinite) &&
    hasSoundAmounts(trace) &&
    fills.every(({ points }) => points.every((point) => point.every(Number.isFinite)))
  );
}

function isEachBelow(column: Uint32Array, limit: number): boolean {
  for (let i = 0; i < column.length; i++) if (column[i] >= limit) return false;
  return true;
}

function risesToAtMost(column: Uint32Array, limit: number): boolean {
  for (let i = 1; i < column.length; i++) if (column[i - 1] > column[i]) return false;
  return (column.at(-1) ?? 0) <= limit;
}

function isEachFinite(column: Float64Array | Float32Array): boolean {
  for (let i = 0; i < column.length; i++) if (!Number.isFinite(column[i])) return false;
  return true;
}

function hasSoundAmounts({ marks, fills, labels, backgrounds, board, hasSquares }: Trace): boolean {
  const { kind, amount } = marks;
  /** For each kind of mark whose amount is an index, the length of what it is an index into. */
  const ranges = Object.values(Mark).map((each) => {
    if (isAboutSquares(each)) return hasSquares ? board!.rows * board!.cols : 0;
    if (each === Mark.Fill) return fills.length;
    if (each === Mark.Remove) return kind.length;
    if (each === Mark.Text) return labels.length;
    return each === Mark.Background ? backgrounds.length : -1;
  });
  for (let i = 0; i < kind.length; i++) {
    if (kind[i] >= ranges.length) return false;
    const range = ranges[kind[i]];
    const value = amount[i];
    const fits = range < 0 ? !Number.isNaN(value) : value >>> 0 === value && value < range;
    if (!fits) return false;
  }
  return true;
}

function hasSoundSteps({ steps, sites }: Trace): boolean {
  const { length } = sites;
  // A return wraps round to 0. One test that always passes is far quicker than two that vary.
  for (let i = 0; i < steps.length; i++) if (((steps[i] + 1) & RETURN) > length) return false;
  return true;
}

function hasSoundPlaces({ problem, warnings, sites }: Trace, source: string): boolean {
  return [...warnings, ...(problem ? [problem] : [])]
    .flatMap<{ from: number; to: number }>(({ place, fix }) => [
      ...(place ? [place] : []),
      ...(fix?.changes ?? []),
    ])
    .concat(sites)
    .every(({ from, to }) => from <= to && to <= source.length);
}

function isSoundLog({ texts, starts, args, results, outcomes, isWhole }: CallLog): boolean {
  return (
    [args, results, outcomes, isWhole].every(({ length }) => length === starts.length) &&
    [args, results].every((column) => isEachBelow(column, texts.length))
  );
}
