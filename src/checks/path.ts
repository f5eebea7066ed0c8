import { findCell } from "../maze/board.ts";
import { reachableFrom, shortestPath } from "../maze/facts.ts";
import { formatCell, isSameCell, type Cell, type Passage } from "../maze/grid.ts";
import { exitsOf, indexOf, isJoined, passagesOf, type Maze } from "../maze/maze.ts";
import { message } from "../messages/message.ts";
import type { Stretch } from "../trace/difference.ts";
import { drawnMaze, findLoopPassages, readPassages } from "./passages.ts";
import { failAt, type Run } from "./run.ts";

/**
 * The cells of the path that a run drew, or some of its lines, from the start to the goal.
 * Fails unless the ink is one unbranched line between the two, along the given maze's passages.
 */
export function drawnPath(run: Run, segments: Stretch[] = run.segments): Cell[] {
  const [start, goal] = [run.marker("start"), run.marker("goal")];
  checkNoLeaps(run, segments);
  const ink = drawnMaze(run, segments);
  const passages = passagesOf(ink);

  if (isSameCell(start, goal)) {
    if (passages.length > 0) run.fail(message("check.pathNotNeeded"), { passages });
    return [start];
  }
  if (passages.length === 0) run.fail(message("check.noPath"), { cells: [start, goal] });
  const { given } = run;
  const crossings = passages.filter(([a, b]) => !isJoined(given, a, b));
  if (crossings.length > 0) {
    const [from, to] = crossings[0].map(formatCell);
    run.fail(message("check.pathThroughWall", { from, to }), { passages: crossings });
  }
  if (exitsOf(ink, start).length === 0) failAt(run, "check.pathMissesStart", [start]);
  const loop = findLoopPassages(ink);
  if (loop)
    run.fail(message("check.pathLoop", { cell: formatCell(loop[0][0]) }), { passages: loop });
  const path = shortestPath(ink, start, goal) ?? failUnfinished(run, ink, start, goal);
  checkNothingElse(run, ink, path);
  return path;
}

/**
 * A list that keeps its dead ends is drawn with a leap from each to the next branch. The leaps
 * cross walls, but to say only that would send the student after the wrong mistake.
 */
function checkNoLeaps(run: Run, segments: Stretch[]): void {
  const { board, given } = run;
  const { maze, stray } = readPassages(board, segments);
  if (!stray && passagesOf(maze).every(([a, b]) => isJoined(given, a, b))) return;

  const seen = new Set<number>();
  const isSeen = (cell: Cell): boolean => seen.has(indexOf(given, cell));
  const leaps: Passage[] = [];
  for (const segment of segments) {
    const [from, to] = [segment.from, segment.to].map((point) => findCell(board, ...point));
    if (!from || !to) return;
    seen.add(indexOf(given, from));
    if (!isJoined(given, from, to)) {
      const isDeadEnd = exitsOf(given, from).every(isSeen);
      const isNextBranch = !isSeen(to) && exitsOf(given, to).some(isSeen);
      if (!isDeadEnd || !isNextBranch) return;
      leaps.push([from, to]);
    }
    seen.add(indexOf(given, to));
  }
  if (leaps.length === 0) return;
  const [from, to] = leaps[0].map(formatCell);
  run.fail(message("check.pathLeap", { from, to }), { cells: [leaps[0][0]], passages: [leaps[0]] });
}

function failUnfinished(run: Run, ink: Maze, start: Cell, goal: Cell): never {
  const end = reachableFrom(ink, start).at(-1)!;
  const key = exitsOf(ink, goal).length > 0 ? "check.pathGap" : "check.pathStopsShort";
  return run.fail(message(key, { cell: formatCell(end), goal: formatCell(goal) }), {
    cells: [end, goal],
  });
}

function checkNothingElse(run: Run, ink: Maze, path: Cell[]): void {
  const indices = new Set(path.map((cell) => indexOf(ink, cell)));
  const isOnPath = (cell: Cell): boolean => indices.has(indexOf(ink, cell));
  // The ink has no loop, so a passage between two cells of the path is part of it.
  const passages = passagesOf(ink).filter((passage) => !passage.every(isOnPath));
  if (passages.length === 0) return;

  const fork = path.find((cell) => !exitsOf(ink, cell).every(isOnPath));
  const cell = fork ?? passages[0][0];
  const branchKey = cell === path.at(-1) ? "check.pathPastGoal" : "check.pathBranch";
  run.fail(message(fork ? branchKey : "check.pathStray", { cell: formatCell(cell) }), {
    cells: [cell],
    passages,
  });
}
