import { allCells, DIRECTIONS, isSameCell, type Cell } from "./grid.ts";
import { exitsOf, indexOf, isJoined, wallsOf, type Maze } from "./maze.ts";
import { breadthFirst, depthFirst, pathTo, type Visit } from "./search.ts";

/** The cell itself and every cell connected to it, nearest first. */
export function reachableFrom(maze: Maze, cell: Cell): Cell[] {
  return Array.from(breadthFirst(maze, cell), (visit) => visit.cell);
}

export function countPassages({ open }: Maze): number {
  // Each is the open top of one cell, or its open left.
  return open.reduce((count, sides) => count + (sides & 1) + ((sides >> 2) & 1), 0);
}

/** Independent cycles: the passages left over once each connected part has a spanning tree. */
export function countLoops(maze: Maze): number {
  let loops = countPassages(maze);
  for (const visit of spanningForest(maze)) if (visit.from) loops--;
  return loops;
}

/** The cells of one cycle in order, each once: the last is joined to the first. */
export function findLoop(maze: Maze): Cell[] | undefined {
  const visited = new Uint8Array(maze.open.length);
  for (const visit of spanningForest(maze)) {
    const { cell, from } = visit;
    visited[indexOf(maze, cell)] = 1;
    if (!from) continue;
    // In a depth-first search, a joined cell that was visited earlier is always an ancestor.
    const ancestor = exitsOf(maze, cell).find(
      (next) => visited[indexOf(maze, next)] && !isSameCell(next, from.cell),
    );
    if (!ancestor) continue;
    const path = pathTo(visit);
    return path.slice(path.findIndex((step) => isSameCell(step, ancestor)));
  }
  return undefined;
}

export function shortestPath(maze: Maze, start: Cell, goal: Cell): Cell[] | undefined {
  return findPath(breadthFirst(maze, start), goal);
}

/** The path that recursion finds when it tries directions in an order such as "RDLU". */
export function priorityPath(
  maze: Maze,
  start: Cell,
  goal: Cell,
  order: string,
): Cell[] | undefined {
  const steps = [...order].map((letter) => DIRECTIONS[letter as keyof typeof DIRECTIONS]);
  const exits = (cell: Cell): Cell[] =>
    steps
      .map(([dr, dc]): Cell => [cell[0] + dr, cell[1] + dc])
      .filter((next) => isJoined(maze, cell, next));
  return findPath(depthFirst(maze, start, exits), goal);
}

/**
 * Whether the maze is a spanning tree in which, for some root, every wall separates an ancestor
 * from its descendant. Each root is tried in turn, so the time grows as the square of the cells.
 */
export function isDepthFirstTree(maze: Maze): boolean {
  const cellCount = maze.open.length;
  if (countPassages(maze) !== cellCount - 1 || countLoops(maze) > 0) return false;
  const walls = wallsOf(maze).map((wall) => wall.map((cell) => indexOf(maze, cell)));
  return allCells(maze).some((root) => {
    const isAncestor = ancestryFrom(maze, root);
    return walls.every(([a, b]) => isAncestor(a, b) || isAncestor(b, a));
  });
}

/** Depth-first order lists a cell's descendants straight after it, so a range describes them. */
function ancestryFrom(maze: Maze, root: Cell): (a: number, b: number) => boolean {
  const visits = [...depthFirst(maze, root)];
  const place = new Int32Array(visits.length);
  const descendants = new Int32Array(visits.length);
  for (let i = visits.length - 1; i >= 0; i--) {
    const { cell, from } = visits[i];
    place[indexOf(maze, cell)] = i;
    if (from) descendants[indexOf(maze, from.cell)] += descendants[indexOf(maze, cell)] + 1;
  }
  return (a, b) => place[a] < place[b] && place[b] <= place[a] + descendants[a];
}

function* spanningForest(maze: Maze): Generator<Visit> {
  const seen = new Uint8Array(maze.open.length);
  for (const cell of allCells(maze)) {
    if (!seen[indexOf(maze, cell)]) yield* depthFirst(maze, cell, undefined, seen);
  }
}

function findPath(visits: Iterable<Visit>, goal: Cell): Cell[] | undefined {
  for (const visit of visits) if (isSameCell(visit.cell, goal)) return pathTo(visit);
  return undefined;
}
