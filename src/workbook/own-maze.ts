import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";
import { isInside } from "../maze/grid.ts";
import { MAX_SIDE, type SquareMaze } from "../maze/squares.ts";
import { time } from "./schemas.ts";

const whole = v.pipe(v.number(), v.integer());
const side = v.pipe(whole, v.minValue(1), v.maxValue(MAX_SIDE));
const cell = v.tuple([whole, whole]);

/** The fields that hold a maze in storage, in a hand-in file and in a link. */
export const packedMaze = v.object({
  rows: side,
  cols: side,
  entrance: cell,
  exit: cell,
  /** Base64 of one bit a square, row by row and highest bit first: 1 for road. */
  road: v.string(),
});

type PackedMaze = v.InferOutput<typeof packedMaze>;

/** In the `maze` field of a sketch's work, this and an id name one of the student's own mazes. */
export const OWN_PREFIX = "own:";

export function packMaze({ rows, cols, entrance, exit, road }: SquareMaze): PackedMaze {
  const bytes = new Uint8Array(Math.ceil(road.length / 8));
  for (let i = 0; i < road.length; i++) if (road[i]) bytes[i >> 3] |= 0x80 >> (i & 7);
  return { rows, cols, entrance: [...entrance], exit: [...exit], road: fromUint8Array(bytes) };
}

/** Undefined if the fields do not agree. */
export function unpackMaze(packed: PackedMaze): SquareMaze | undefined {
  const { rows, cols, entrance, exit } = packed;
  const road = unpackBits(packed.road, rows * cols);
  if (!road || ![entrance, exit].every((end) => isInside({ rows, cols }, end))) return undefined;
  return { rows, cols, road, entrance, exit };
}

function unpackBits(base64: string, count: number): Uint8Array | undefined {
  let bytes: Uint8Array;
  try {
    bytes = toUint8Array(base64);
  } catch {
    return undefined;
  }
  if (bytes.length !== Math.ceil(count / 8)) return undefined;
  const bits = new Uint8Array(count);
  for (let i = 0; i < count; i++) bits[i] = (bytes[i >> 3] >> (7 - (i & 7))) & 1;
  return bits;
}

/** A maze that the student brought or drew. It never changes: an edited copy gets a new id. */
export interface OwnMaze {
  id: string;
  name: string;
  /** In milliseconds since 1970. */
  addedAt: number;
  maze: SquareMaze;
}

const schema = v.object({
  version: v.literal(1),
  name: v.string(),
  addedAt: time,
  ...packedMaze.entries,
});

export function recordOfOwnMaze({ name, addedAt, maze }: OwnMaze): v.InferOutput<typeof schema> {
  return { version: 1, name, addedAt, ...packMaze(maze) };
}

export function formatOwnMaze(own: OwnMaze): string {
  return JSON.stringify(recordOfOwnMaze(own));
}

/** Undefined if the record is damaged, or from a later format. */
export function ownMazeOfRecord(id: string, record: unknown): OwnMaze | undefined {
  const parsed = v.safeParse(schema, record);
  if (!parsed.success) return undefined;
  const { name, addedAt } = parsed.output;
  const maze = unpackMaze(parsed.output);
  return maze && { id, name, addedAt, maze };
}

export function parseOwnMaze(id: string, stored: string): OwnMaze | undefined {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), stored);
  return json.success ? ownMazeOfRecord(id, json.output) : undefined;
}
