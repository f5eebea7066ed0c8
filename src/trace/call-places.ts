import { nearestCell, type Board } from "../maze/board.ts";
import { isInside, type Cell } from "../maze/grid.ts";
import { isJoined } from "../maze/maze.ts";
import { cellAt } from "../maze/square-facts.ts";
import { countWhile } from "./bisect.ts";
import { depthIndexOf } from "./depth.ts";
import { marksBefore } from "./ink.ts";
import { isWalk } from "./position.ts";
import { Mark, NO_NUMBER, RETURN, type Trace } from "./trace.ts";

/** Part two's generators go two squares at a time. */
export const LONGEST_STEP = 2;

const MOST_SAMPLED_CALLS = 400;
const MOST_SAMPLED_STEPS = 100_000;
/** Fewer could be one call drawing the whole path once it is found. */
const LEAST_WITNESSES = 3;

type Numbers = [number, number];
type Convention = (numbers: Numbers, board: Board) => Cell;

const asIndex: Convention = ([i], board) => cellAt(board, i);
const asPoint: Convention = ([x, y], board) => nearestCell(board, x, y);
/** The ways that arguments name a cell. Where the run cannot tell them apart, the first wins. */
const CONVENTIONS: Convention[] = [([r, c]) => [r, c], ([x, y]) => [y, x], asIndex, asPoint];

interface Call {
  numbers: Numbers;
  /** The open call of the same function that led to it. */
  parent?: Call;
  /** Where it first walked or painted, before any other call of the function began. */
  drewAt?: Cell;
  hasChild?: boolean;
}

/** Where on the board the calls of one recursive function are. */
export interface CallPlaces {
  /** The cell of the call that a step started. It may lie off the board. */
  findCell(start: number): Cell | undefined;
  /** Whether the turtle goes along with the calls. */
  isWalked: boolean;
}

const known = new WeakMap<Trace, Map<number, CallPlaces | undefined>>();

/** Decided once for the whole run, so that the thread cannot change its mind from step to step. */
export function findCallPlaces(trace: Trace, site: number): CallPlaces | undefined {
  const bySite = known.get(trace) ?? new Map();
  known.set(trace, bySite);
  if (!bySite.has(site)) bySite.set(site, trace.board && choosePlaces(trace, trace.board, site));
  return bySite.get(site);
}

function choosePlaces(trace: Trace, board: Board, site: number): CallPlaces | undefined {
  const calls = sampleCalls(trace, board, site);
  const scores = CONVENTIONS.map((convention) => scoreOf(convention, calls, trace, board));
  const best = Math.max(...scores);
  if (best === 0) return undefined;
  const convention = CONVENTIONS[scores.indexOf(best)];
  return {
    findCell(start): Cell | undefined {
      const numbers = findNumbers(trace, start);
      return numbers && convention(numbers, board);
    },
    isWalked: !trace.hasSquares && calls.some(({ drewAt }) => drewAt),
  };
}

function findNumbers({ callCells }: Trace, start: number): Numbers | undefined {
  const at = 3 * countWhile(callCells.length / 3, (call) => callCells[3 * call] < start);
  return callCells[at] === start ? [callCells[at + 1], callCells[at + 2]] : undefined;
}

/** The first calls of a function; none unless all of them have numbers among their arguments. */
function sampleCalls(trace: Trace, board: Board, site: number): Call[] {
  const { steps, marks } = trace;
  const { changes } = depthIndexOf(trace);
  const first = steps.indexOf(site);
  const end = Math.min(steps.length, first + MOST_SAMPLED_STEPS);
  const calls: Call[] = [];
  /** For each open call of any function, the sampled call that it works for. */
  const owners: (Call | undefined)[] = [];
  let mark = marksBefore(trace, first);

  for (let step = first; step < end && calls.length < MOST_SAMPLED_CALLS; step++) {
    const parent = owners.at(-1);
    if (steps[step] === site) {
      const numbers = findNumbers(trace, step);
      if (!numbers) return [];
      if (parent) parent.hasChild = true;
      calls.push({ numbers, parent });
      owners.push(calls.at(-1));
    } else if (steps[step] === RETURN) owners.pop();
    else if (changes[steps[step]] > 0) owners.push(parent);

    const owner = owners.at(-1);
    for (; marks.step[mark] === step; mark++)
      if (owner && !owner.hasChild) owner.drewAt ??= findDrawnCell(trace, board, mark);
  }
  return calls;
}

function findDrawnCell(trace: Trace, board: Board, mark: number): Cell | undefined {
  const { kind, amount, x, y } = trace.marks;
  if (kind[mark] === Mark.Paint) return cellAt(board, amount[mark]);
  return isWalk(trace, mark) ? nearestCell(board, x[mark], y[mark]) : undefined;
}

/** 0 if the calls, read this way, are no walk on the board; else more for each sign that they are. */
function scoreOf(
  convention: Convention,
  calls: Call[],
  { given, maze }: Trace,
  board: Board,
): number {
  if (convention !== asIndex && calls.some(({ numbers }) => numbers[1] === NO_NUMBER)) return 0;
  const cellOf = ({ numbers }: Call): Cell => convention(numbers, board);
  const moves = calls
    .flatMap((call) => (call.parent ? [[cellOf(call.parent), cellOf(call)]] : []))
    .filter(([from, to]) => gapBetween(from, to) > 0);
  const misses = calls.flatMap((call) =>
    call.drewAt ? gapBetween(call.drewAt, cellOf(call)) : [],
  );

  // A search may call itself on a cell just outside, but only to return at once.
  const isStep = ([from, to]: Cell[]): boolean =>
    isInside(board, from) &&
    gapBetween(from, to) <= LONGEST_STEP &&
    (from[0] === to[0] || from[1] === to[1]);
  const stepCount = moves.filter(isStep).length;
  const nearCount = misses.filter((gap) => gap <= LONGEST_STEP).length;
  const isWitnessed = misses.length >= LEAST_WITNESSES;
  // Any countdown looks like an index that runs along a row.
  const isCountdown = convention === asIndex && moves.every(([from, to]) => from[0] === to[0]);
  if (stepCount === 0 || (isWitnessed ? nearCount < misses.length / 2 : isCountdown)) return 0;
  // An index that goes off the side comes back on the next row, and is then turned away.
  if (stepCount < moves.length * (convention === asIndex ? 0.8 : 1)) return 0;

  const walls = given && { ...board, open: given };
  const isOpen = ([from, to]: Cell[]): boolean =>
    isInside(board, to) &&
    (walls ? isJoined(walls, from, to) : maze?.road[to[0] * board.cols + to[1]] !== 0);
  const closeness = misses.reduce((sum, gap) => sum + 1 / (1 + gap), 0);
  return stepCount + moves.filter(isOpen).length + closeness;
}

function gapBetween(a: Cell, b: Cell): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}
