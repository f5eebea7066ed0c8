import { centreOf, findCell, type Board } from "../maze/board.ts";
import { findLoop, reachableFrom } from "../maze/facts.ts";
import { allCells, formatCell, type Cell, type Passage } from "../maze/grid.ts";
import { emptyMaze, indexOf, join, type Maze } from "../maze/maze.ts";
import { message, type Message } from "../messages/message.ts";
import { BOARD_COLORS } from "../picture/paint-scenery.ts";
import { differenceOf, type Stretch } from "../trace/difference.ts";
import type { Segment } from "../trace/ink.ts";
import { cssColor } from "../turtle/colors.ts";
import type { Point } from "../turtle/paper.ts";
import { failAt, type Run } from "./run.ts";

/** Ink that is not a row of whole passages. */
export interface StrayInk {
  kind: "outside" | "diagonal" | "off-centre";
  stretch: Stretch;
}

/** Reads lines as passages, whatever their length, direction, order or overdraw. */
export function readPassages(board: Board, segments: Stretch[]): { maze: Maze; stray?: StrayInk } {
  const maze = emptyMaze(board);
  // How far ink may be from a cell's centre, in cells: enough for rounding, on any board.
  const tolerance = Math.min(0.2, Math.max(0.06, 1 / board.size));
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) <= tolerance;
  const snap = (value: number): number => (isWhole(value) ? Math.round(value) : value);
  const toGrid = (point: Point): Point => [
    snap((board.y0 - point[1]) / board.size),
    snap((point[0] - board.x0) / board.size),
  ];
  const endsOnCentres = ({ from, to }: Stretch): boolean =>
    from.every(isWhole) && to.every(isWhole);

  const straight: Stretch[] = [];
  for (const stretch of segments) {
    const from = toGrid(stretch.from);
    const to = toGrid(stretch.to);
    const lane = [0, 1].find(
      (axis) => Math.abs(from[axis] - to[axis]) < 1e-6 && isWhole(from[axis]),
    );
    if (!findCell(board, ...stretch.from) || !findCell(board, ...stretch.to)) {
      return { maze, stray: { kind: "outside", stretch } };
    }
    if (lane === undefined) {
      const isSlanted = [0, 1].every((axis) => Math.abs(from[axis] - to[axis]) > tolerance);
      return { maze, stray: { kind: isSlanted ? "diagonal" : "off-centre", stretch } };
    }
    straight.push({ from, to });
  }

  // A passage may be drawn in several short moves, so lines are merged before their ends are judged.
  // That is slow, and few drawings need it.
  const lines = straight.every(endsOnCentres) ? straight : differenceOf(straight, []).onlyFirst;
  for (const line of lines) {
    const { from, to } = line;
    if (!endsOnCentres(line)) {
      const stretch = { from: centreOf(board, from), to: centreOf(board, to) };
      return { maze, stray: { kind: "off-centre", stretch } };
    }
    joinAlong(maze, from.map(Math.round) as Cell, to.map(Math.round) as Cell);
  }
  return { maze };
}

function joinAlong(maze: Maze, first: Cell, last: Cell): void {
  const dr = Math.sign(last[0] - first[0]);
  const dc = Math.sign(last[1] - first[1]);
  for (let r = first[0], c = first[1]; r !== last[0] || c !== last[1]; r += dr, c += dc)
    join(maze, [r, c], [r + dr, c + dc]);
}

/** A cache, since each goal of a check asks about the same runs. */
const passagesByInk = new WeakMap<Stretch[], ReturnType<typeof readPassages>>();

/** The passages that a run drew, or some of its lines. Fails on any other ink. */
export function drawnMaze(run: Run, segments: Stretch[] = run.segments): Maze {
  const isAllInk = segments === run.segments;
  const reading = (isAllInk && passagesByInk.get(segments)) || readPassages(run.board, segments);
  if (isAllInk) passagesByInk.set(segments, reading);
  const { maze, stray } = reading;
  if (stray) run.fail(describeStray(run, stray), { stretches: [stray.stretch] });
  return { ...maze, open: maze.open.slice() };
}

/** In steps of red, green and blue. White, ivory and beige are all this close to the road. */
const LEAST_COLOR_DISTANCE = 24;

/** Whether two colours are too close to tell apart in a picture. */
export function looksAlike(first: string, second: string): boolean {
  const [a, b] = [cssColor(first), cssColor(second)];
  const partOf = (code: string, at: number): number => parseInt(code.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => partOf(a, at) - partOf(b, at))) < LEAST_COLOR_DISTANCE;
}

/** Fails if none of the lines stands out from the road of a given maze, or from a bare board. */
export function checkInkShows(run: Run, segments: Segment[] = run.segments): void {
  const ground = run.trace.given ? BOARD_COLORS.road : BOARD_COLORS.wall;
  if (segments.length === 0 || segments.some(({ color }) => !looksAlike(color, ground))) return;
  run.fail(message("check.inkUnseen", { color: segments[0].color }), { stretches: segments });
}

/** Whether a line is the turtle's first, dragged from its home in the middle. */
export function isDraggedFromHome(run: Run, stretch: Stretch): boolean {
  return stretch === run.segments[0] && stretch.from[0] === 0 && stretch.from[1] === 0;
}

function describeStray(run: Run, { kind, stretch }: StrayInk): Message {
  if (kind === "outside") return message("check.inkOutside");
  if (isDraggedFromHome(run, stretch)) return message("check.inkFromHome");
  const [from, to] = [stretch.from, stretch.to].map((point) =>
    formatCell(findCell(run.board, ...point)!),
  );
  return message(kind === "diagonal" ? "check.inkDiagonal" : "check.inkOffCentre", { from, to });
}

/** The maze that a generator drew. Fails unless it is the sketch's own and joins every cell. */
export function carvedMaze(run: Run): Maze {
  if (run.trace.given) run.fail(message("check.mazeBorrowed"));
  const maze = drawnMaze(run);
  const reached = new Set(reachableFrom(maze, [0, 0]).map((cell) => indexOf(maze, cell)));
  const cells = allCells(maze).filter((cell) => !reached.has(indexOf(maze, cell)));
  if (cells.length === 0) return maze;
  if (run.segments.length === 0) run.fail(message("check.noInk"));
  return failAt(run, "check.mazeCutOff", cells);
}

/** One loop of a maze as passages to highlight, if it has any. */
export function findLoopPassages(maze: Maze): Passage[] | undefined {
  return findLoop(maze)?.map((cell, i, loop): Passage => [cell, loop[(i + 1) % loop.length]]);
}
