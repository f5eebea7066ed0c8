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
import { goalMessages } from "../../messages/catalogue/goals.ts";
import { message, type MessageKey } from "../../messages/message.ts";
import { paintedRoads } from "../../trace/painted-maze.ts";
import type { Goal } from "../check.ts";
import { distinct, failAt, type Run } from "../run.ts";
import {
  FIRST_ROOM,
  forEveryCase,
  GENERATOR_CASES,
  halfway,
  isOuterWall,
  isRoom,
  wallColor,
  type Method,
} from "./rooms.ts";

function permutationsOf<T>(items: T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first, n) =>
    permutationsOf(items.toSpliced(n, 1)).map((rest) => [first, ...rest]),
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

/** Goals that the maze is exactly the one that a method digs from (1, 1), trying up, right, down, left. */
export function fixedOrderGoals(method: Method): Goal[] {
  return [
    {
      title: goalMessages["goal.pattern"],
      async test({ run }) {
        const first = await run(GENERATOR_CASES[0]);
        const square = findDifference(first, await run(GENERATOR_CASES[1]));
        if (square) failAt(first, "generating.notFixed", [square], "square");
        for (const inputs of GENERATOR_CASES) checkPattern(await run(inputs), method);
      },
    },
    forEveryCase(goalMessages["goal.order"], (run) => checkOrder(run, method)),
  ];
}

function findDifference(a: Run, b: Run): Cell | undefined {
  const [ours, theirs] = [paintedRoads(a.trace), paintedRoads(b.trace)];
  return allCells(ours).find((square) => isRoad(ours, square) !== isRoad(theirs, square));
}

function checkPattern(run: Run, method: Method): void {
  const roads = paintedRoads(run.trace);
  const findClosedWall = (by: Method, steps?: Cell[]): Cell | undefined =>
    dig(roads, by, steps).found.find(({ wall }) => !isRoad(roads, wall))?.wall;
  const square = findClosedWall(method);
  if (!square) return;

  const used = (Object.keys(MIX_UPS) as Method[]).find((other) =>
    permutationsOf(STEPS).some((steps) => !findClosedWall(other, steps)),
  );
  const key = used ? MIX_UPS[method][used] : "generating.otherPattern";
  failAt(run, key, [square], "square");
}

/**
 * The patterns are so plain that two loops could paint them from memory, so the order counts too.
 * It is enough that the rooms or the walls come in order, either as they are found or as they are taken.
 */
function checkOrder(run: Run, method: Method): void {
  const { board } = run;
  const wallPaint = wallColor(run);
  const digs = run.squares.filter(({ type, color }) => type !== "reveal" && color !== wallPaint);
  const dug = distinct(digs).filter(
    (square) => !isOuterWall(board, square) && !isSameCell(square, FIRST_ROOM),
  );
  const rooms = dug.filter(isRoom);
  const walls = dug.filter((square) => !isRoom(square));
  const { found, taken } = dig(board, method);
  const follows = (squares: Cell[], part: keyof Opening): boolean =>
    [found, taken].some((order) =>
      order.every((opening, n) => squares[n] && isSameCell(opening[part], squares[n])),
    );
  if (follows(rooms, "room") || follows(walls, "wall")) return;

  const n = taken.findIndex(({ room }, n) => !rooms[n] || !isSameCell(room, rooms[n]));
  const cells = [rooms[n] ?? FIRST_ROOM, taken[n].room];
  const [room, due] = cells.map(formatCell);
  run.fail(message("generating.outOfTurn", { room, due }), { cells });
}

/** Two seeds give two mazes. */
export const variedMazeGoal: Goal = {
  title: goalMessages["goal.varied"],
  async test({ run }) {
    const first = await run(GENERATOR_CASES[0]);
    if (findDifference(first, await run(GENERATOR_CASES[1]))) return;
    first.fail(message("generating.sameMaze"), { cells: [FIRST_ROOM] });
  },
};

/** Up, right, down and left. */
const STEPS: Cell[] = [
  [-2, 0],
  [0, 2],
  [2, 0],
  [0, -2],
];

/** A room, and the wall through which it was entered. */
interface Opening {
  room: Cell;
  wall: Cell;
}

/** Runs a method without chance. Gives every room but the first, as it is found and as it is taken. */
function dig(size: Size, method: Method, steps = STEPS): { found: Opening[]; taken: Opening[] } {
  const seen = new Set([indexOf(size, FIRST_ROOM)]);
  const found: Opening[] = [];
  const taken: Opening[] = [];
  const waiting: Opening[] = [];

  function explore(from: Cell): void {
    for (const [dr, dc] of steps) {
      const room: Cell = [from[0] + dr, from[1] + dc];
      if (!isInside(size, room) || seen.has(indexOf(size, room))) continue;
      seen.add(indexOf(size, room));
      const opening = { room, wall: halfway(from, room) };
      found.push(opening);
      if (method === "recursion") visit(opening);
      else waiting.push(opening);
    }
  }
  function visit(opening: Opening): void {
    taken.push(opening);
    explore(opening.room);
  }

  explore(FIRST_ROOM);
  while (waiting.length > 0) visit((method === "stack" ? waiting.pop() : waiting.shift())!);
  return { found, taken };
}
