import * as v from "valibot";
import { BUNDLED_NAMES, type BundledName } from "../maze/bundled.ts";
import type { SquareMaze } from "../maze/squares.ts";
import { StudentError } from "../messages/message.ts";
import { MOST_LINK_CHARACTERS, packPayload, unpackPayload } from "./link-payload.ts";
import { packedMaze, packMaze, unpackMaze } from "./packed-maze.ts";
import { answers, params } from "./schemas.ts";
import { SHARED_PREFIX } from "./sketch-ids.ts";
import type { Work } from "./work.ts";

/** The compiler runs in the reader's page, which a longer sketch would hold up. */
const MOST_CODE_CHARACTERS = 100_000;

/** What a link holds. */
export interface SharedSketch {
  /** The ids of the course and the sketch that it was written in. */
  origin: { course: string; sketch: string };
  code: string;
  seed: number;
  params: NonNullable<Work["params"]>;
  answers: string[];
  /** Of a sender's own maze that did not fit, only the name is left. */
  maze: BundledName | { name: string; squares?: SquareMaze };
}

/** Far more than a file system allows in a name. */
const name = v.pipe(v.string(), v.maxLength(1000));

const schema = v.object({
  origin: v.object({ course: name, sketch: name }),
  code: v.string(),
  seed: v.pipe(v.number(), v.safeInteger()),
  params,
  answers,
  maze: v.union([v.picklist(BUNDLED_NAMES), v.object({ name, squares: v.optional(packedMaze) })]),
});

/** Leaves out a maze that does not fit. Throws a `StudentError` if the rest does not. */
export function writeLink(sketch: SharedSketch): { payload: string; isMazeLeftOut: boolean } {
  const { code, maze } = sketch;
  if (code.length > MOST_CODE_CHARACTERS)
    throw new StudentError("link.tooMuchCode", { most: MOST_CODE_CHARACTERS });
  const isOwn = typeof maze !== "string";
  const forms = isOwn
    ? [{ name: maze.name, squares: maze.squares && packMaze(maze.squares) }, { name: maze.name }]
    : [maze];
  for (const form of forms) {
    const payload = packPayload(JSON.stringify({ ...sketch, maze: form }));
    if (payload) return { payload, isMazeLeftOut: form !== forms[0] };
  }
  throw new StudentError("link.tooMuch", { most: MOST_LINK_CHARACTERS });
}

/** The id is that of the reader's copy, however the link arrived. Throws a `StudentError`. */
export function readLink(delivered: string): { id: string; payload: string; sketch: SharedSketch } {
  const { text, checksum, payload } = unpackPayload(delivered);
  const json = v.pipe(v.string(), v.parseJson(), schema);
  const parsed = v.safeParse(json, text, { abortEarly: true });
  if (!parsed.success) throw new StudentError("link.damaged");
  if (parsed.output.code.length > MOST_CODE_CHARACTERS) throw new StudentError("link.tooLarge");
  return {
    id: SHARED_PREFIX + checksum,
    payload,
    sketch: { ...parsed.output, maze: readMaze(parsed.output.maze) },
  };
}

function readMaze(maze: v.InferOutput<typeof schema>["maze"]): SharedSketch["maze"] {
  if (typeof maze === "string") return maze;
  if (!maze.squares) return { name: maze.name };
  const squares = unpackMaze(maze.squares);
  if (!squares) throw new StudentError("link.damaged");
  return { name: maze.name, squares };
}
