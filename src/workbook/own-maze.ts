import * as v from "valibot";
import { MAX_SIDE } from "../maze/file/lines.ts";
import { isInside } from "../maze/grid.ts";
import type { SquareMaze } from "../maze/squares.ts";

/** A maze that the student brought or drew. It never changes: an edited copy gets a new id. */
export interface OwnMaze {
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  addedAt: number;
  maze: SquareMaze;
}

const whole = v.pipe(v.number(), v.integer());
const side = v.pipe(whole, v.minValue(1), v.maxValue(MAX_SIDE));
const cell = v.tuple([whole, whole]);

const schema = v.object({
  version: v.literal(1),
  name: v.string(),
  addedAt: v.number(),
  rows: side,
  cols: side,
  entrance: cell,
  exit: cell,
  /** Base64 of one bit a square, row by row and highest bit first: 1 for road. */
  road: v.string(),
});

export function formatOwnMaze({ name, addedAt, maze }: OwnMaze): string {
  const { rows, cols, entrance, exit } = maze;
  const road = packBits(maze.road);
  return JSON.stringify({ version: 1, name, addedAt, rows, cols, entrance, exit, road });
}

/** Undefined if the record is damaged, or from a later format. */
export function parseOwnMaze(id: string, stored: string): OwnMaze | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), stored);
  if (!parsed.success) return undefined;
  const { name, addedAt, rows, cols, entrance, exit } = parsed.output;
  const road = unpackBits(parsed.output.road, rows * cols);
  if (!road || ![entrance, exit].every((end) => isInside({ rows, cols }, end))) return undefined;
  return { id, name, addedAt, maze: { rows, cols, road, entrance, exit } };
}

function packBits(bits: Uint8Array): string {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  for (let i = 0; i < bits.length; i++) if (bits[i]) bytes[i >> 3] |= 0x80 >> (i & 7);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function unpackBits(base64: string, count: number): Uint8Array | undefined {
  let bytes: string;
  try {
    bytes = atob(base64);
  } catch {
    return undefined;
  }
  if (bytes.length !== Math.ceil(count / 8)) return undefined;
  const bits = new Uint8Array(count);
  for (let i = 0; i < count; i++) bits[i] = (bytes.charCodeAt(i >> 3) >> (7 - (i & 7))) & 1;
  return bits;
}
