import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";
import { isInside } from "../maze/grid.ts";
import { MAX_SIDE, type SquareMaze } from "../maze/squares.ts";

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
