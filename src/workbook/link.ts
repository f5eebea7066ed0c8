import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";
import { DEFAULT_LANGUAGE, LANGUAGE_IDS } from "../languages/list.ts";
import { BUNDLED_NAMES, type BundledName } from "../maze/bundled.ts";
import type { SquareMaze } from "../maze/squares.ts";
import { StudentError } from "../messages/message.ts";
import { checksumOf } from "./checksum.ts";
import type { Source } from "./drafts.ts";
import { packedMaze, packMaze, unpackMaze } from "./own-maze.ts";
import { answers, params } from "./schemas.ts";
import { SHARED_PREFIX, type Work } from "./work.ts";

/** Version 2 adds the language. A link that can do without is still written as version 1. */
const NEWEST_VERSION = 2;

/** The compiler runs in the reader's page, which a longer sketch would hold up. */
const MOST_CODE_CHARACTERS = 100_000;

const MOST_LINK_CHARACTERS = 30_000;
const MOST_UNPACKED_BYTES = 1_000_000;

/** Chat apps take `-` and `_` for formatting, so the data has only letters and digits. */
const ESCAPED = "Z-_";

/** What a link holds. */
export interface SharedSketch extends Source {
  /** The ids of the course and the sketch that it was written in. */
  origin: { course: string; sketch: string };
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
  language: v.optional(name, DEFAULT_LANGUAGE),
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
  const language = sketch.language === DEFAULT_LANGUAGE ? undefined : sketch.language;
  const isOwn = typeof maze !== "string";
  const forms = isOwn
    ? [{ name: maze.name, squares: maze.squares && packMaze(maze.squares) }, { name: maze.name }]
    : [maze];
  for (const form of forms) {
    const payload = packPayload(
      JSON.stringify({ ...sketch, language, maze: form }),
      language ? 2 : 1,
    );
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
  const language = LANGUAGE_IDS.find((each) => each === parsed.output.language);
  if (!language) throw new StudentError("link.newer");
  return {
    id: SHARED_PREFIX + checksum,
    payload,
    sketch: { ...parsed.output, language, maze: readMaze(parsed.output.maze) },
  };
}

function readMaze(maze: v.InferOutput<typeof schema>["maze"]): SharedSketch["maze"] {
  if (typeof maze === "string") return maze;
  if (!maze.squares) return { name: maze.name };
  const squares = unpackMaze(maze.squares);
  if (!squares) throw new StudentError("link.damaged");
  return { name: maze.name, squares };
}

/**
 * The part of a link after `#/share/`: `<version>.<length>.<checksum>.<data>`. Undefined if the
 * text is too much for a link.
 */
export function packPayload(text: string, version = 1): string | undefined {
  const bytes = strToU8(text);
  if (bytes.length > MOST_UNPACKED_BYTES) return undefined;
  const base64 = fromUint8Array(deflateSync(bytes, { level: 9 }), true);
  const data = base64.replace(/[Z_-]/g, (character) => `Z${ESCAPED.indexOf(character)}`);
  if (data.length > MOST_LINK_CHARACTERS) return undefined;
  return payloadOf(version, data);
}

function payloadOf(version: number, data: string): string {
  return `${version}.${data.length}.${checksumOf(data)}.${data}`;
}

/** `payload` is as it was sent. Throws a `StudentError` that names the cause. */
export function unpackPayload(delivered: string): {
  text: string;
  checksum: string;
  payload: string;
} {
  const payload = withoutNoise(delivered);
  const version = Number(/^(\d+)\./.exec(payload)?.[1]);
  if (version > NEWEST_VERSION) throw new StudentError("link.newer");
  const parts = /^[12]\.(\d+)\.([\da-f]{8})\.(.*)/.exec(payload);
  if (!parts) {
    const isStart = /^([12](\.(\d+(\.[\da-f]{0,8})?)?)?)?\.*$/.test(payload);
    throw new StudentError(isStart ? "link.cutOff" : "link.damaged");
  }
  const [length, checksum] = [Number(parts[1]), parts[2]];
  if (length > MOST_LINK_CHARACTERS) throw new StudentError("link.tooLarge");
  // Whatever follows the data is the rest of somebody's message.
  const data = parts[3].replaceAll(".", "").slice(0, length);
  if (data.length < length) throw new StudentError("link.cutOff");
  if (checksumOf(data) !== checksum) throw new StudentError("link.damaged");
  return { text: inflate(data), checksum, payload: payloadOf(version, data) };
}

/** Undoes what mail and chat do: percent-encoding, even twice, line breaks and quotation marks. */
function withoutNoise(delivered: string): string {
  return delivered
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[^\da-z.]/gi, "");
}

function inflate(data: string): string {
  const base64 = data.replace(/Z([012])/g, (_, index: string) => ESCAPED[Number(index)]);
  let bytes: Uint8Array;
  try {
    // fflate drops whatever does not fit in `out`, so a small link cannot fill the memory.
    bytes = inflateSync(toUint8Array(base64), { out: new Uint8Array(MOST_UNPACKED_BYTES + 1) });
  } catch {
    throw new StudentError("link.damaged");
  }
  if (bytes.length > MOST_UNPACKED_BYTES) throw new StudentError("link.tooLarge");
  return strFromU8(bytes);
}
