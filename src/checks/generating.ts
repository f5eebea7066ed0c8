// Judges sketches that dig a maze square by square. A room is a square with both coordinates odd.
import { findLoop, reachableFrom } from "../maze/facts.ts";
import { allCells, formatCell, isInside, isSameCell, type Cell, type Size } from "../maze/grid.ts";
import { emptyMaze, indexOf, join, passagesOf, wallsOf, type Maze } from "../maze/maze.ts";
import { cellAt, isRoad } from "../maze/square-facts.ts";
import { courseEnds } from "../maze/squares.ts";
import { catalogue, message, type MessageKey } from "../messages/message.ts";
import type { Probe } from "../runtime/request.ts";
import { paintedRoads, visitedSquares } from "../trace/painted-maze.ts";
import { squaresAt } from "../trace/squares.ts";
import { Mark } from "../trace/trace.ts";
import { cssColor } from "../turtle/colors.ts";
import { describeValue } from "../turtle/describe.ts";
import type { Case, Goal, Tools } from "./check.ts";
import type { Run } from "./run.ts";

/** What keeps the rooms that are waiting. A stack or a queue marks each room as it joins. */
export type Method = "recursion" | "stack" | "queue";

/** The first two differ only in their seed. */
export const GENERATOR_CASES: Case[] = [
  { seed: 1, params: { rows: 17, cols: 23 } },
  { seed: 2, params: { rows: 17, cols: 23 } },
  { seed: 3, params: { rows: 27, cols: 17 } },
  { seed: 4, params: { rows: 19, cols: 33 } },
];

const FIRST_ROOM: Cell = [1, 1];
/** Up, right, down and left. */
const STEPS: Cell[] = [
  [-2, 0],
  [0, 2],
  [2, 0],
  [0, -2],
];
/** How many of a runaway sketch's last marks are enough to see what it is doing. */
const SAMPLE = 2000;

const isRoom = ([r, c]: Cell): boolean => r % 2 === 1 && c % 2 === 1;
const roomOf = ([r, c]: Cell): Cell => [2 * r + 1, 2 * c + 1];
const halfway = (a: Cell, b: Cell): Cell => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
const isOuterWall = ({ rows, cols }: Size, [r, c]: Cell): boolean =>
  r === 0 || c === 0 || r === rows - 1 || c === cols - 1;

function forEveryCase(title: MessageKey, test: (run: Run) => void): Goal {
  return {
    title: catalogue[title],
    async test({ attempt }) {
      for (const inputs of GENERATOR_CASES) test(await attempt(inputs));
    },
  };
}

/** The sketch paints a maze that joins every room, with no loops and with the course's two doors. */
export function spanningTreeGoals(method: Method): Goal[] {
  return [
    forEveryCase("generating.goalEnds", (run) => {
      explainEndless(run, method);
      explainBadTake(run);
      run.checkFinished();
    }),
    forEveryCase("generating.goalJoined", checkJoined),
    forEveryCase("generating.goalNoLoops", (run) => checkNoLoop(run, method)),
    forEveryCase("generating.goalDoors", checkDoors),
  ];
}

function explainEndless(run: Run, method: Method): void {
  const { status, board, marks } = run.trace;
  if (status !== "limit" || !board) return;
  const rooms = Array.from(marks.amount.subarray(-SAMPLE))
    .filter((_, n, { length }) => marks.kind.at(n - length) === Mark.Paint)
    .filter((square) => isRoom(cellAt(board, square)));
  const again = rooms.find((square, n) => rooms.indexOf(square) < n);
  if (again === undefined) return;

  const room = cellAt(board, again);
  const hasLeft = marks.kind.includes(Mark.Unwait) || !marks.kind.includes(Mark.Wait);
  const key = hasLeft ? "generating.endlessList" : "generating.neverRemoved";
  run.fail(
    message(method === "recursion" ? "generating.endlessCalls" : key, { room: formatCell(room) }),
    { cells: [room] },
  );
}

/** A faulty `take` crashes the loop that uses it, before any probe can call it. */
function explainBadTake(run: Run): void {
  const { status, problem, steps, sites, marks } = run.trace;
  if (status !== "error") return;
  const lastCall = steps.findLast((step) => sites[step]?.call !== undefined);
  if (lastCall === undefined || sites[lastCall].call !== "take") return;

  const { key } = problem!.message;
  const { isWaiting } = squaresAt(run.trace, marks.kind.length);
  const waiting = allCells(run.board).filter((_, n) => isWaiting[n]);
  const cells = waiting.length > 0 ? waiting : [FIRST_ROOM];
  if (key === "run.squareAsPair") run.fail(message("generating.tookList"), { cells });
  if (key === "run.notAList") run.fail(message("generating.tookNothing"), { cells });
}

/** The painted maze with a cell for each room, and a passage for each opened wall. */
function roomMaze(run: Run): Maze {
  const roads = paintedRoads(run.trace);
  const maze = emptyMaze({ rows: (roads.rows - 1) / 2, cols: (roads.cols - 1) / 2 });
  for (const [a, b] of wallsOf(maze)) {
    if (isRoad(roads, halfway(roomOf(a), roomOf(b)))) join(maze, a, b);
  }
  return maze;
}

function checkJoined(run: Run): void {
  const { board } = run;
  const roads = paintedRoads(run.trace);
  const fail = (key: MessageKey, cells: Cell[]): never =>
    run.fail(message(key, { room: formatCell(cells[0]), square: formatCell(cells[0]) }), { cells });

  const pillars = allCells(board).filter(
    ([r, c]) => r % 2 === 0 && c % 2 === 0 && !isOuterWall(board, [r, c]) && isRoad(roads, [r, c]),
  );
  if (pillars.length > 0) {
    // Paint on the top left square turns the picture inside out.
    if (isRoad(visitedSquares(run.trace), [0, 0])) fail("generating.startsInCorner", [[0, 0]]);
    fail("generating.pillar", pillars);
  }

  const maze = roomMaze(run);
  const rooms = allCells(maze).map(roomOf);
  const undug = rooms.filter((room) => !isRoad(roads, room));
  if (passagesOf(maze).length === 0) {
    if (undug.length >= rooms.length - 1) fail("generating.notStarted", [FIRST_ROOM]);
    fail("generating.noWallOpened", [[1, 2]]);
  }

  const reached = new Set(reachableFrom(maze, [0, 0]).map((cell) => formatCell(roomOf(cell))));
  const unpainted = undug.filter((room) => reached.has(formatCell(room)));
  if (unpainted.length > 0) fail("generating.roomUnpainted", unpainted);
  if (undug.length > 0) fail("generating.roomMissed", undug);
  const cutOff = rooms.filter((room) => !reached.has(formatCell(room)));
  if (cutOff.length > 0) fail("generating.roomCutOff", cutOff);
}

function checkNoLoop(run: Run, method: Method): void {
  const loop = findLoop(roomMaze(run))?.map(roomOf);
  if (!loop) return;
  const key = method === "recursion" ? "generating.loopOfCalls" : "generating.loopOfList";
  run.fail(message(key, { room: formatCell(loop[0]) }), {
    cells: loop.flatMap((room, n) => [room, halfway(room, loop[(n + 1) % loop.length])]),
  });
}

function checkDoors(run: Run): void {
  const roads = paintedRoads(run.trace);
  const { entrance, exit } = courseEnds(roads);
  const holes = allCells(roads).filter(
    (square) =>
      isOuterWall(roads, square) &&
      isRoad(roads, square) &&
      ![entrance, exit].some((door) => isSameCell(door, square)),
  );
  const fail = (key: MessageKey, cells: Cell[]): never =>
    run.fail(message(key, { square: formatCell(cells[0]) }), { cells });
  if (holes.length > 0) fail("generating.hole", holes);
  if (!isRoad(roads, entrance)) fail("generating.noEntrance", [entrance]);
  if (!isRoad(roads, exit)) fail("generating.noExit", [exit]);
}

/** A room, and the wall through which it was entered. */
interface Entry {
  room: Cell;
  wall: Cell;
}

/** Every room but the first, in the order in which a method finds them and gives them their turn. */
function dig(size: Size, method: Method, steps = STEPS): { found: Entry[]; taken: Entry[] } {
  const seen = new Set([indexOf(size, FIRST_ROOM)]);
  const found: Entry[] = [];
  const taken: Entry[] = [];
  const waiting: Entry[] = [];

  function explore(from: Cell): void {
    for (const [dr, dc] of steps) {
      const room: Cell = [from[0] + dr, from[1] + dc];
      if (!isInside(size, room) || seen.has(indexOf(size, room))) continue;
      seen.add(indexOf(size, room));
      const entry = { room, wall: halfway(from, room) };
      found.push(entry);
      if (method === "recursion") visit(entry);
      else waiting.push(entry);
    }
  }
  function visit(entry: Entry): void {
    taken.push(entry);
    explore(entry.room);
  }

  explore(FIRST_ROOM);
  while (waiting.length > 0) visit((method === "stack" ? waiting.pop() : waiting.shift())!);
  return { found, taken };
}

function ordersOf<T>(items: T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, n) =>
    ordersOf(items.toSpliced(n, 1)).map((rest) => [first, ...rest]),
  );
}

/** What to say to a sketch that was asked for one method and used another. */
const MIX_UPS: Record<Method, Record<Method, MessageKey>> = {
  recursion: {
    recursion: "generating.otherOrder",
    stack: "generating.notDeep",
    queue: "generating.notDeep",
  },
  stack: {
    recursion: "generating.tooDeep",
    stack: "generating.otherOrder",
    queue: "generating.tookOldest",
  },
  queue: {
    recursion: "generating.tooDeep",
    stack: "generating.tookNewest",
    queue: "generating.otherOrder",
  },
};

/** A spanning tree is the very one that a method digs from (1, 1), trying up, right, down, left. */
export function fixedOrderGoals(method: Method): Goal[] {
  return [
    {
      title: catalogue["generating.goalPattern"],
      async test({ run }) {
        const first = await run(GENERATOR_CASES[0]);
        const square = findDifference(first, await run(GENERATOR_CASES[1]));
        if (square) {
          first.fail(message("generating.notFixed", { square: formatCell(square) }), {
            cells: [square],
          });
        }
        for (const inputs of GENERATOR_CASES) checkPattern(await run(inputs), method);
      },
    },
    forEveryCase("generating.goalOrder", (run) => checkTurns(run, method)),
  ];
}

function findDifference(a: Run, b: Run): Cell | undefined {
  const [ours, theirs] = [paintedRoads(a.trace), paintedRoads(b.trace)];
  return allCells(ours).find((square) => isRoad(ours, square) !== isRoad(theirs, square));
}

function checkPattern(run: Run, method: Method): void {
  const roads = paintedRoads(run.trace);
  const findShut = (by: Method, steps?: Cell[]): Cell | undefined =>
    dig(roads, by, steps).found.find(({ wall }) => !isRoad(roads, wall))?.wall;
  const square = findShut(method);
  if (!square) return;

  const used = (Object.keys(MIX_UPS) as Method[]).find((other) =>
    ordersOf(STEPS).some((steps) => !findShut(other, steps)),
  );
  const key = used ? MIX_UPS[method][used] : "generating.otherPattern";
  run.fail(message(key, { square: formatCell(square) }), { cells: [square] });
}

/** The paint on the top left square, if it has any. */
function wallColor({ squares }: Run): string | undefined {
  return squares.findLast(({ type, cell }) => type !== "reveal" && isSameCell(cell, [0, 0]))?.color;
}

/** The squares that became road, each once, in order. */
function dugSquares(run: Run): Cell[] {
  const wall = wallColor(run);
  const dug = run.squares
    .filter(({ type, color }) => type !== "reveal" && color !== wall)
    .map(({ cell }) => cell);
  return [...new Map(dug.map((square) => [formatCell(square), square])).values()];
}

/**
 * The patterns are so plain that two loops could paint them from memory, so the order counts too.
 * It is enough that the rooms or the walls come in turn, either as they are found or as they are taken.
 */
function checkTurns(run: Run, method: Method): void {
  const { board } = run;
  const dug = dugSquares(run).filter(
    (square) => !isOuterWall(board, square) && !isSameCell(square, FIRST_ROOM),
  );
  const rooms = dug.filter(isRoom);
  const walls = dug.filter((square) => !isRoom(square));
  const { found, taken } = dig(board, method);
  const follows = (squares: Cell[], part: keyof Entry): boolean =>
    [found, taken].some((order) =>
      order.every((entry, n) => squares[n] && isSameCell(entry[part], squares[n])),
    );
  if (follows(rooms, "room") || follows(walls, "wall")) return;

  const n = taken.findIndex(({ room }, n) => !rooms[n] || !isSameCell(room, rooms[n]));
  const cells = [rooms[n] ?? FIRST_ROOM, taken[n].room];
  const [room, due] = cells.map(formatCell);
  run.fail(message("generating.outOfTurn", { room, due }), { cells });
}

/** Two seeds give two mazes. */
export const variedMazeGoal: Goal = {
  title: catalogue["generating.goalVaried"],
  async test({ run }) {
    const first = await run(GENERATOR_CASES[0]);
    if (findDifference(first, await run(GENERATOR_CASES[1]))) return;
    first.fail(message("generating.sameMaze"), { cells: [FIRST_ROOM] });
  },
};

/** One call of a sketch's `take()`. */
export interface Take {
  /** The rooms that it could choose from, oldest first. */
  waiting: Cell[];
  /** The place in `waiting` of the one that it gave back. */
  place: number;
}

/**
 * Tries the sketch's `add(room)` and `take()` once it has ended. In a round, `+` adds a room and `-`
 * takes one; it must leave none, and add at most 88. Fails unless each room comes out exactly once.
 */
export async function tryContainer(
  tools: Tools,
  round: string,
  times: number,
): Promise<{ run: Run; rounds: Take[][] }> {
  const rooms = allCells({ rows: 8, cols: 11 }).map(roomOf);
  const script = [...round].map((sign) => (sign === "+" ? rooms.shift() : undefined));
  const probes = script.map((room): Probe =>
    room ? { call: "add", args: [room] } : { call: "take", args: [] },
  );
  const run = await tools.run(GENERATOR_CASES[0], Array(times).fill(probes).flat());
  const { values } = run;

  const rounds = Array.from({ length: times }, (_, done) => {
    let waiting: Cell[] = [];
    const takes: Take[] = [];
    for (const [n, room] of script.entries()) {
      if (room) waiting = [...waiting, room];
      else {
        const place = placeOf(run, values[done * script.length + n], waiting);
        takes.push({ waiting, place });
        waiting = waiting.toSpliced(place, 1);
      }
    }
    return takes;
  });
  return { run, rounds };
}

function placeOf(run: Run, value: unknown, waiting: Cell[]): number {
  const place = waiting.findIndex(
    (room) => Array.isArray(value) && isSameCell(room, value as Cell),
  );
  if (place >= 0) return place;
  const values = { waiting: waiting.map(formatCell).join(", "), value: describeValue(value) };
  const key = value === undefined ? "generating.tookNothing" : "generating.tookStranger";
  return run.fail(message(key, values), { cells: waiting });
}

/**
 * Whether something with this chance could come up `count` times in `trials`. By Chernoff's bound,
 * a fair count is refused less than twice in a thousand million.
 */
export function isBelievable(count: number, trials: number, chance: number): boolean {
  const surprise = (got: number, due: number): number => got && got * Math.log(got / due);
  return surprise(count, trials * chance) + surprise(trials - count, trials * (1 - chance)) < 21;
}

/** Each room in the order of painting, and which squares were under fog just before. */
export function fogAtEachRoom(run: Run): { room: Cell; isFogged(square: Cell): boolean }[] {
  const { board, trace } = run;
  const { kind, amount, pen } = trace.marks;
  const wall = wallColor(run);
  const marks = new Map<number, number>();
  for (let n = 0; n < kind.length; n++) {
    const { color, decorative } = trace.pens[pen[n]];
    const digs = kind[n] === Mark.Paint && !decorative && cssColor(color) !== wall;
    if (digs && isRoom(cellAt(board, amount[n])) && !marks.has(amount[n])) marks.set(amount[n], n);
  }
  return [...marks].map(([room, mark]) => {
    const { isFogged } = squaresAt(trace, mark);
    return {
      room: cellAt(board, room),
      isFogged: (square) => isFogged[indexOf(board, square)] > 0,
    };
  });
}

/** The squares that are under fog when the sketch ends. */
export function foggedSquares({ board, trace }: Run): Cell[] {
  const { isFogged } = squaresAt(trace, trace.marks.kind.length);
  return allCells(board).filter((_, n) => isFogged[n]);
}
