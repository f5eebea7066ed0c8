import { DIRECTIONS, formatCell, neighboursOf, type Cell, type Size } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import {
  cellAt,
  distancesFrom,
  factsOfRoads,
  isRoad,
  type Roads,
} from "../../maze/square-facts.ts";
import { squaresAt } from "../../trace/squares.ts";
import type { Trace } from "../../trace/trace.ts";
import { MOST_COLORS, MOST_LISTED, type Phrases } from "./phrases.ts";

/** Enough for the whole of a path on any board that the lessons start with. */
const MOST_LEGS = 120;

export type Way = keyof typeof DIRECTIONS;
export const WAYS = Object.keys(DIRECTIONS) as Way[];

/** Squares of one colour. A path is told from the end that is listed first. */
export interface ColorGroup {
  color: string;
  squares: number[];
}

/** Sorts squares by colour, in the order in which the colours first appear. */
export function groupByColor(
  colored: [square: number, color: string][],
  phrases: Phrases,
): ColorGroup[] {
  const groups = new Map<string, Set<number>>();
  for (const [square, color] of colored)
    groups.set(color, (groups.get(color) ?? new Set<number>()).add(square));
  if (groups.size <= MOST_COLORS)
    return [...groups].map(([color, squares]) => ({ color, squares: [...squares] }));
  const color = phrases.say("describe.colors", { count: groups.size });
  return [{ color, squares: [...new Set(colored.map(([square]) => square))] }];
}

export function roadsOf({ rows, cols }: Size, squares: number[]): Roads {
  const road = new Uint8Array(rows * cols);
  for (const square of squares) road[square] = 1;
  return { rows, cols, road };
}

/** The squares in order from end to end, if they make one path with no fork. */
export function findPath(roads: Roads, squares: number[]): Cell[] | undefined {
  const isEnd = (cell: Cell): boolean =>
    neighboursOf(roads, cell).filter((next) => isRoad(roads, next)).length === 1;
  const start = squares.find((square) => isEnd(cellAt(roads, square)));
  if (start === undefined) return undefined;
  const distances = distancesFrom(roads, cellAt(roads, start));
  if (!distances.includes(squares.length - 1)) return undefined;
  return squares.toSorted((a, b) => distances[a] - distances[b]).map((i) => cellAt(roads, i));
}

export function describePath(path: Cell[], color: string, phrases: Phrases): string {
  const legs: { way: Way; count: number }[] = [];
  path.slice(1).forEach(([r, c], i) => {
    const step = String([r - path[i][0], c - path[i][1]]);
    const way = WAYS.find((each) => String(DIRECTIONS[each]) === step)!;
    if (legs.at(-1)?.way === way) legs.at(-1)!.count++;
    else legs.push({ way, count: 1 });
  });
  const nameOf = ({ way, count }: (typeof legs)[number]): string =>
    phrases.say("describe.leg", { way: phrases.say(`describe.way.${way}`), count });
  return phrases.say("describe.path", {
    color,
    from: formatCell(path[0]),
    to: formatCell(path.at(-1)!),
    steps: path.length - 1,
    legs: phrases.list(legs, nameOf, MOST_LEGS),
  });
}

/** The paint that shows, the squares that wait in `showList`, and the fog. */
export function describeSquares(trace: Trace, count: number, phrases: Phrases): string[] {
  const { pens, markers } = trace;
  const board = trace.board!;
  const { paint, isFogged, isWaiting } = squaresAt(trace, count);
  // With the markers first, a path that begins at the entrance is told from there.
  const ends = markers.map(({ cell }) => cell);
  const all = [...new Set([...ends.map((cell) => indexOf(board, cell)), ...paint.keys()])];
  const listOf = (squares: number[]): string =>
    phrases.list(squares, (square) => formatCell(cellAt(board, square)));

  const colored = all
    .filter((square) => paint[square] && !isFogged[square])
    .map((square): [number, string] => [square, pens[paint[square] - 1].color]);
  const sentences = groupByColor(colored, phrases).map(({ color, squares }) => {
    const roads = roadsOf(board, squares);
    const path = findPath(roads, squares);
    if (path) return describePath(path, color, phrases);
    return squares.length <= MOST_LISTED
      ? phrases.say("describe.fewSquares", { color, list: listOf(squares) })
      : phrases.say("describe.squares", { color, ...factsOfRoads(roads, ends) });
  });

  const waiting = all.filter((square) => isWaiting[square]);
  if (waiting.length > 0)
    sentences.push(
      phrases.say("describe.waiting", { count: waiting.length, list: listOf(waiting) }),
    );
  const fogged = all.filter((square) => isFogged[square]).length;
  if (fogged > 0) sentences.push(phrases.say("describe.fog", { count: fogged, total: all.length }));
  return sentences;
}
