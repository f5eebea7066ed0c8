import { findLoop, reachableFrom } from "../../maze/facts.ts";
import { allCells, formatCell, isSameCell, type Cell } from "../../maze/grid.ts";
import { emptyMaze, join, passagesOf, wallsOf, type Maze } from "../../maze/maze.ts";
import { cellAt, isRoad } from "../../maze/square-facts.ts";
import { courseEnds } from "../../maze/squares.ts";
import { goalMessages } from "../../messages/catalogue/goals.ts";
import { message, type MessageKey } from "../../messages/message.ts";
import { paintedRoads, visitedSquares } from "../../trace/painted-maze.ts";
import { squaresAt } from "../../trace/squares.ts";
import { Mark } from "../../trace/trace.ts";
import type { Goal } from "../check.ts";
import { failAt, type Run } from "../run.ts";
import {
  FIRST_ROOM,
  forEveryCase,
  halfway,
  isOuterWall,
  isRoom,
  roomOf,
  type Method,
} from "./rooms.ts";

/** How many of an endless run's last marks are enough to see what it is doing. */
const SAMPLE = 2000;

/** The sketch paints a maze that joins every room, with no loops and with the course's two doors. */
export function spanningTreeGoals(method: Method): Goal[] {
  return [
    forEveryCase(goalMessages["goal.ends"], (run) => {
      explainEndless(run, method);
      explainBadTake(run);
      run.checkFinished();
    }),
    forEveryCase(goalMessages["goal.joined"], (run) => checkJoined(run, method)),
    forEveryCase(goalMessages["goal.noLoops"], (run) => checkNoLoop(run, method)),
    forEveryCase(goalMessages["goal.doors"], checkDoors),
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
  failAt(run, method === "recursion" ? "generating.endlessCalls" : key, [room], "room");
}

/** A faulty `take` crashes the loop that uses it, before any probe can call it. */
function explainBadTake(run: Run): void {
  const { status, problem, steps, sites, marks } = run.trace;
  if (status !== "error") return;
  const lastCall = steps.findLast((step) => sites[step]?.call !== undefined);
  if (lastCall === undefined || sites[lastCall].call !== "take") return;

  const { key, values } = problem!.message;
  const { isWaiting } = squaresAt(run.trace, marks.kind.length);
  const waiting = allCells(run.board).filter((_, n) => isWaiting[n]);
  const cells = waiting.length > 0 ? waiting : [FIRST_ROOM];
  if (key === "run.squareAsPair") run.fail(message("generating.tookList"), { cells });
  const unpacksNone = Object.values(values).some((text) => /unpack.* NoneType/.test(`${text}`));
  if (key === "run.notAList" || unpacksNone) run.fail(message("generating.tookNothing"), { cells });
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

function checkJoined(run: Run, method: Method): void {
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
    const hasBegun =
      method === "recursion" ? run.calledCells.length > 0 : isRoad(roads, FIRST_ROOM);
    if (undug.length >= rooms.length - 1)
      fail(hasBegun ? "generating.stuck" : "generating.notStarted", [FIRST_ROOM]);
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
  const fail = (key: MessageKey, cells: Cell[]): never => failAt(run, key, cells, "square");
  if (holes.length > 0) fail("generating.hole", holes);
  if (!isRoad(roads, entrance)) fail("generating.noEntrance", [entrance]);
  if (!isRoad(roads, exit)) fail("generating.noExit", [exit]);
}
