import * as v from "valibot";
import type { SquareMaze } from "../maze/squares.ts";
import { packedMaze, packMaze, unpackMaze } from "./packed-maze.ts";
import { time } from "./schemas.ts";

/** Before an own maze's id, where a sketch's work names it as its choice. */
export const OWN_PREFIX = "own:";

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
