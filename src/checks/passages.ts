import { findCell, type Board } from "../maze/board.ts";
import { formatCell, type Cell } from "../maze/grid.ts";
import { emptyMaze, join, type Maze } from "../maze/maze.ts";
import { message, type Message } from "../messages/message.ts";
import { differenceOf, type Stretch } from "../trace/difference.ts";
import type { Point } from "../turtle/paper.ts";
import type { Run } from "./run.ts";

/** Ink that is not a row of whole passages. */
export interface StrayInk {
  kind: "outside" | "diagonal" | "off-centre";
  stretch: Stretch;
}

/** How far ink may be from a cell's centre, in cells: enough for rounding, on any board. */
function toleranceOn({ size }: Board): number {
  return Math.min(0.2, Math.max(0.06, 1 / size));
}

/** Reads lines as passages, whatever their length, direction, order or overdraw. */
export function readPassages(board: Board, segments: Stretch[]): { maze: Maze; stray?: StrayInk } {
  const maze = emptyMaze(board);
  const tolerance = toleranceOn(board);
  const toGrid = ([x, y]: Point): Point => [
    (board.y0 - y) / board.size,
    (x - board.x0) / board.size,
  ];
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) <= tolerance;
  const snap = (value: number): number => (isWhole(value) ? Math.round(value) : value);
  const toWorld = ([r, c]: Point): Point => [board.x0 + c * board.size, board.y0 - r * board.size];

  const straight: Stretch[] = [];
  for (const stretch of segments) {
    const [from, to] = [stretch.from, stretch.to].map((point) => toGrid(point).map(snap) as Point);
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
  for (const { from, to } of differenceOf(straight, [], tolerance).onlyFirst) {
    if (![...from, ...to].every(isWhole)) {
      return {
        maze,
        stray: { kind: "off-centre", stretch: { from: toWorld(from), to: toWorld(to) } },
      };
    }
    const [first, last] = [from, to].map((point) => point.map(Math.round) as Cell);
    const [dr, dc] = [Math.sign(last[0] - first[0]), Math.sign(last[1] - first[1])];
    for (let [r, c] = first; r !== last[0] || c !== last[1]; r += dr, c += dc) {
      join(maze, [r, c], [r + dr, c + dc]);
    }
  }
  return { maze };
}

/** Each goal of a check asks about the same runs. */
const readings = new WeakMap<Stretch[], ReturnType<typeof readPassages>>();

/** The passages that a run drew, or some of its lines. Fails on any other ink. */
export function drawnMaze(run: Run, segments: Stretch[] = run.segments): Maze {
  const isWhole = segments === run.segments;
  const reading = (isWhole && readings.get(segments)) || readPassages(run.board, segments);
  if (isWhole) readings.set(segments, reading);
  const { maze, stray } = reading;
  if (stray) run.fail(describeStray(run, stray), { stretches: [stray.stretch] });
  return { ...maze, open: maze.open.slice() };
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
