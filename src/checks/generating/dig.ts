// The three generators with nothing left to chance, as the checks expect them to run.
import { isInside, type Cell, type Size } from "../../maze/grid.ts";
import { indexOf } from "../../maze/maze.ts";
import { FIRST_ROOM, halfway, type Method } from "./rooms.ts";

/** Up, right, down and left. */
export const STEPS: Cell[] = [
  [-2, 0],
  [0, 2],
  [2, 0],
  [0, -2],
];

/** A room, and the wall through which it was entered. */
export interface Entry {
  room: Cell;
  wall: Cell;
}

/** Every room but the first, in the order in which a method finds them and gives them their turn. */
export function dig(size: Size, method: Method, steps = STEPS): { found: Entry[]; taken: Entry[] } {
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
