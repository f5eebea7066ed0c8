import { isInside, type Cell, type Size } from "./grid.ts";
import { indexOf } from "./maze.ts";

/** Any set of squares on a grid: one byte a square, row by row, nonzero for those in the set. */
export interface Roads extends Size {
  road: Uint8Array;
}

export function isRoad(roads: Roads, square: Cell): boolean {
  return isInside(roads, square) && roads.road[indexOf(roads, square)] > 0;
}

export function cellAt({ cols }: Size, index: number): Cell {
  return [Math.floor(index / cols), index % cols];
}

/** Works on indexes, since a large maze has half a million roads. */
function forEachExit({ cols, road }: Roads, i: number, visit: (next: number) => void): void {
  if (road[i - cols]) visit(i - cols);
  if ((i + 1) % cols > 0 && road[i + 1]) visit(i + 1);
  if (road[i + cols]) visit(i + cols);
  if (i % cols > 0 && road[i - 1]) visit(i - 1);
}

function countExits(roads: Roads, i: number): number {
  let exits = 0;
  forEachExit(roads, i, () => exits++);
  return exits;
}

/** Fills in the distances of all that can be reached from a square and has none yet. */
function spread(roads: Roads, start: number, distances: Int32Array): void {
  const queue = [start];
  distances[start] = 0;
  for (const i of queue) {
    forEachExit(roads, i, (next) => {
      if (distances[next] >= 0) return;
      distances[next] = distances[i] + 1;
      queue.push(next);
    });
  }
}

/** For each square, row by row, the fewest steps from `start`; -1 where there is no way. */
export function distancesFrom(roads: Roads, start: Cell): Int32Array {
  const distances = new Int32Array(roads.road.length).fill(-1);
  if (isRoad(roads, start)) spread(roads, indexOf(roads, start), distances);
  return distances;
}

export interface RoadFacts {
  roads: number;
  /** Separate stretches of road that do not touch. */
  regions: number;
  /** Independent cycles. */
  loops: number;
  /** Roads with one way out, other than the squares named as ends. */
  deadEnds: number;
}

export function factsOfRoads(roads: Roads, ends: Cell[] = []): RoadFacts {
  const { road } = roads;
  const distances = new Int32Array(road.length).fill(-1);
  let [count, regions, links] = [0, 0, 0];
  for (let i = 0; i < road.length; i++) {
    if (!road[i]) continue;
    count++;
    links += countExits(roads, i) / 2;
    if (distances[i] >= 0) continue;
    regions++;
    spread(roads, i, distances);
  }
  const deadEnds = countDeadEndsAmong(roads, roads, ends);
  return { roads: count, regions, deadEnds, loops: links - count + regions };
}

/** How many of some squares are dead ends of the maze, other than the squares named as ends. */
export function countDeadEndsAmong(roads: Roads, squares: Roads, ends: Cell[]): number {
  const doors = ends.map((end) => indexOf(roads, end));
  let count = 0;
  for (let i = 0; i < roads.road.length; i++) {
    if (squares.road[i] && roads.road[i] && countExits(roads, i) === 1 && !doors.includes(i))
      count++;
  }
  return count;
}
