// `turtle-maze/check`: all that an exercise's check.ts may import. Courses rely on these names.
export { centreOf, findCell, type Board } from "../maze/board.ts";
export { bundledMaze } from "../maze/bundled.ts";
export { carveRoute } from "../maze/carve.ts";
export {
  countLoops,
  countPassages,
  findLoop,
  isDepthFirstTree,
  priorityPath,
  reachableFrom,
  shortestPath,
} from "../maze/facts.ts";
export {
  allCells,
  formatCell,
  isInside,
  isSameCell,
  neighboursOf,
  type Cell,
  type Passage,
  type Route,
  type Size,
} from "../maze/grid.ts";
export {
  exitsOf,
  indexOf,
  isJoined,
  mazeFromRoute,
  passagesOf,
  wallsOf,
  type Maze,
} from "../maze/maze.ts";
export { cellAt, distancesFrom, factsOfRoads, isRoad, type Roads } from "../maze/square-facts.ts";
export { courseEnds, formatSquares, squaresOf, type SquareMaze } from "../maze/squares.ts";
export type { Text } from "../messages/text.ts";
export { differenceOf, type Stretch } from "../trace/difference.ts";
export type { Segment } from "../trace/ink.ts";
export { findPaintedPath, paintedRoads, visitedSquares } from "../trace/painted-maze.ts";
export type { CallSummary } from "../trace/trace.ts";
export { cssColor } from "../turtle/colors.ts";
export { describeValue } from "../turtle/describe.ts";
export { carvedMaze, findLoopPassages } from "./passages.ts";
export { checkAnswers, checkDeepens, isEndless, type Answer, type Examples } from "./answers.ts";
export { defineCheck, type Goal, type Tools } from "./check.ts";
export { examplesCheck } from "./examples/check.ts";
export { isBelievable, tryContainer, type Take } from "./generating/containers.ts";
export { fogAtEachRoom, foggedSquares } from "./generating/rooms.ts";
export { fixedOrderGoals, variedMazeGoal } from "./generating/order.ts";
export { GENERATOR_CASES } from "./generating/rooms.ts";
export { spanningTreeGoals } from "./generating/spanning-tree.ts";
export {
  checkInkShows,
  drawnMaze,
  isDraggedFromHome,
  looksAlike,
  readPassages,
} from "./passages.ts";
export { drawnPath } from "./path.ts";
export { checkSamePicture, samePictureCheck } from "./picture/check.ts";
export { checkRouteMatches, recordedRoute } from "./route.ts";
export type { Run } from "./run.ts";
export { goalOnMazes, solverCases } from "./solving/search.ts";
export { paintedPath } from "./solving/painted-path.ts";
export {
  checkPaintsOnlyRoads,
  checkSearchEnds,
  checkSearchMoves,
  lastSquaresOf,
} from "./solving/search.ts";
export type { SquareEvent } from "./run.ts";
export type { Case, Spots } from "./verdict.ts";
