// What the checks of generators share. A room is a square with both coordinates odd.
import { isSameCell, type Cell, type Size } from "../../maze/grid.ts";
import type { Text } from "../../messages/text.ts";
import type { Goal } from "../check.ts";
import type { Case } from "../verdict.ts";
import type { Run } from "../run.ts";

/** What keeps the rooms that are waiting. A stack or a queue marks each room as it joins. */
export type Method = "recursion" | "stack" | "queue";

/** The first two differ only in their seed, and the last is what the exercises open with. */
export const GENERATOR_CASES: Case[] = [
  { seed: 1, params: { rows: 17, cols: 23 } },
  { seed: 2, params: { rows: 17, cols: 23 } },
  { seed: 3, params: { rows: 27, cols: 17 } },
  { seed: 4, params: { rows: 19, cols: 33 } },
  { seed: 1, params: { rows: 21, cols: 31 } },
];

export const FIRST_ROOM: Cell = [1, 1];

export const isRoom = ([r, c]: Cell): boolean => r % 2 === 1 && c % 2 === 1;
export const roomOf = ([r, c]: Cell): Cell => [2 * r + 1, 2 * c + 1];
export const halfway = (a: Cell, b: Cell): Cell => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
export const isOuterWall = ({ rows, cols }: Size, [r, c]: Cell): boolean =>
  r === 0 || c === 0 || r === rows - 1 || c === cols - 1;

export function forEveryCase(title: Text, test: (run: Run) => void): Goal {
  return {
    title,
    async test({ attempt }) {
      for (const inputs of GENERATOR_CASES) test(await attempt(inputs));
    },
  };
}

/** The paint on the top left square, if it has any. */
export function wallColor({ squares }: Run): string | undefined {
  return squares.findLast(({ type, cell }) => type !== "reveal" && isSameCell(cell, [0, 0]))?.color;
}
