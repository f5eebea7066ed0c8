import {
  allCells,
  formatCell,
  isInside,
  isSameCell,
  type Cell,
  type Size,
} from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { isRoad } from "../../maze/square-facts.ts";
import { catalogue, message, type MessageKey } from "../../messages/message.ts";
import { paintedRoads } from "../../trace/painted-maze.ts";
import type { Goal } from "../check.ts";
import type { Run } from "../run.ts";
import {
  GENERATOR_CASES,
  FIRST_ROOM,
  isRoom,
  halfway,
  isOuterWall,
  forEveryCase,
  wallColor,
  type Method,
} from "./rooms.ts";

/** Up, right, down and left. */
const STEPS: Cell[] = [
  [-2, 0],
  [0, 2],
  [2, 0],
  [0, -2],
];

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
