import { DIRECTIONS, formatCell, neighboursOf, type Cell, type Size } from "../../maze/grid.ts";
import { cellAt, distancesFrom, isRoad, type Roads } from "../../maze/square-facts.ts";
import { MOST_COLORS, type Words } from "./words.ts";

/** Enough for the whole of a path on any board that the lessons start with. */
const MOST_LEGS = 120;

export type Way = keyof typeof DIRECTIONS;
export const WAYS = Object.keys(DIRECTIONS) as Way[];

/** Squares of one colour. A path is told from the end that is listed first. */
export interface Patch {
  color: string;
  squares: number[];
}

/** Sorts squares by colour, in the order in which the colours first appear. */
export function patchesOf(colored: [square: number, color: string][], words: Words): Patch[] {
  const patches = new Map<string, Set<number>>();
  for (const [square, color] of colored)
    patches.set(color, (patches.get(color) ?? new Set<number>()).add(square));
  if (patches.size <= MOST_COLORS)
    return [...patches].map(([color, squares]) => ({ color, squares: [...squares] }));
  const color = words.say("describe.colors", { count: patches.size });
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

export function describePath(path: Cell[], color: string, words: Words): string {
  const legs: { way: Way; count: number }[] = [];
  path.slice(1).forEach(([r, c], i) => {
    const step = String([r - path[i][0], c - path[i][1]]);
    const way = WAYS.find((each) => String(DIRECTIONS[each]) === step)!;
    if (legs.at(-1)?.way === way) legs.at(-1)!.count++;
    else legs.push({ way, count: 1 });
  });
  const nameOf = ({ way, count }: (typeof legs)[number]): string =>
    words.say("describe.leg", { way: words.say(`describe.way.${way}`), count });
  return words.say("describe.path", {
    color,
    from: formatCell(path[0]),
    to: formatCell(path.at(-1)!),
    steps: path.length - 1,
    legs: words.list(legs, nameOf, MOST_LEGS),
  });
}
