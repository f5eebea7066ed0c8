import { allCells, formatCell, isSameCell, type Cell } from "../../maze/grid.ts";
import { isRoad } from "../../maze/square-facts.ts";
import { goalMessages } from "../../messages/catalogue/goals.ts";
import { message, type MessageKey } from "../../messages/message.ts";
import { paintedRoads } from "../../trace/painted-maze.ts";
import type { Goal } from "../check.ts";
import type { Run } from "../run.ts";
import { dig, STEPS, type Entry } from "./dig.ts";
import {
  GENERATOR_CASES,
  FIRST_ROOM,
  isRoom,
  isOuterWall,
  forEveryCase,
  wallColor,
  type Method,
} from "./rooms.ts";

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
      title: goalMessages["goal.pattern"],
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
    forEveryCase(goalMessages["goal.order"], (run) => checkTurns(run, method)),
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
  title: goalMessages["goal.varied"],
  async test({ run }) {
    const first = await run(GENERATOR_CASES[0]);
    if (findDifference(first, await run(GENERATOR_CASES[1]))) return;
    first.fail(message("generating.sameMaze"), { cells: [FIRST_ROOM] });
  },
};
