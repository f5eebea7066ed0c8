// Passages are read on a finer grid, on which cell (r, c) is square (2r, 2c) and a passage is the
// square between two cells. That makes them the same kind of thing as painted squares.
import { findCell, type Board } from "../../maze/board.ts";
import { formatCell, type Cell, type Size } from "../../maze/grid.ts";
import { indexOf, isJoined } from "../../maze/maze.ts";
import { cellAt, factsOfRoads } from "../../maze/square-facts.ts";
import type { Segment } from "../../trace/ink.ts";
import type { Scenery } from "../../trace/trace.ts";
import { NEAR_CENTRE, type Phrases } from "./phrases.ts";
import { describePath, findPath, groupByColor, roadsOf, type ColorGroup } from "./squares.ts";

/** A line between two cells that are next to each other. */
export interface Link {
  cells: [Cell, Cell];
  color: string;
  width: number;
}

/** The links that can still be seen, and the lines that do not follow a row or a column. */
export function readLinks(board: Board, segments: Segment[]): { links: Link[]; strays: Segment[] } {
  const piles = new Map<string, Link[]>();
  const strays: Segment[] = [];
  for (const segment of segments) {
    const [first, last] = [segment.from, segment.to].map((point) => findCell(board, ...point));
    const lane = findLane(board, segment);
    if (!first || !last || lane === undefined) {
      strays.push(segment);
      continue;
    }
    const { color, width } = segment;
    const [dr, dc] = [Math.sign(last[0] - first[0]), Math.sign(last[1] - first[1])];
    for (let [r, c] = first; r !== last[0] || c !== last[1]; r += dr, c += dc) {
      // Lines that lie side by side in a passage do not hide each other.
      const key = `${2 * r + dr} ${2 * c + dc} ${Math.round(lane * 20)}`;
      const showing = (piles.get(key) ?? []).filter((under) => under.width > width);
      const cells: Link["cells"] = [
        [r, c],
        [r + dr, c + dc],
      ];
      piles.set(key, [...showing, { cells, color, width }]);
    }
  }
  return { links: [...piles.values()].flat(), strays };
}

/** The row or column that a line runs along, with a fraction if it is a little to one side. */
function findLane({ size, x0, y0 }: Board, { from, to }: Segment): number | undefined {
  const lanes = [from, to].map(([x, y]) => [(y0 - y) / size, (x - x0) / size]);
  return lanes[0].find(
    (lane, axis) =>
      Math.abs(lane - lanes[1][axis]) < 0.1 && Math.abs(lane - Math.round(lane)) <= NEAR_CENTRE,
  );
}

export function describeLinks(
  { board, given }: Scenery,
  links: Link[],
  phrases: Phrases,
): string[] {
  const grid = { rows: 2 * board!.rows - 1, cols: 2 * board!.cols - 1 };
  const colored = links.flatMap(({ cells: [a, b], color }) =>
    [a, [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], b].map(([r, c]): [number, string] => [
      indexOf(grid, [2 * r, 2 * c]),
      color,
    ]),
  );
  const total = board!.rows * board!.cols;
  const sentences = groupByColor(colored, phrases).map((patch) =>
    describePatch(grid, patch, total, phrases),
  );
  const breach =
    given && links.find(({ cells }) => !isJoined({ ...board!, open: given }, ...cells));
  if (!breach) return sentences;
  const [from, to] = breach.cells.map(formatCell);
  return [...sentences, phrases.say("describe.throughWall", { color: breach.color, from, to })];
}

function describePatch(grid: Size, patch: ColorGroup, total: number, phrases: Phrases): string {
  const { color, squares } = patch;
  const roads = roadsOf(grid, squares);
  const isCell = ([r, c]: Cell): boolean => r % 2 === 0 && c % 2 === 0;
  const path = findPath(roads, squares)?.filter(isCell);
  if (path)
    return describePath(
      path.map(([r, c]) => [r / 2, c / 2]),
      color,
      phrases,
    );

  const cells = squares.filter((square) => isCell(cellAt(grid, square))).length;
  const { regions, loops, deadEnds } = factsOfRoads(roads);
  const facts = { passages: squares.length - cells, regions, loops, deadEnds };
  return phrases.say("describe.passages", { color, cells, total, ...facts });
}
