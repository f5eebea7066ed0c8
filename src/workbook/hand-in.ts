import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import { StudentError } from "../messages/message.ts";
import { shorten } from "../messages/text.ts";
import { checksumOf } from "./checksum.ts";
import { ownMazeOfRecord, recordOfOwnMaze, type OwnMaze } from "./own-maze.ts";
import { dictionary, time } from "./schemas.ts";
import { workSchema, type Work } from "./work.ts";

const FORMAT = "turtle-maze-work";
const VERSION = 2;
const START = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`);
/** How a zip archive starts. */
export const ZIP_SIGNATURE = "PK\x03\x04";
/** Twice what a browser's storage can hold, were it all Chinese. */
const MOST_MEGABYTES = 32;
const MOST_RECORDS = 1000;

/** At four bytes each, these and the ending fit in a file system's 255. */
const MOST_CHARACTERS = 50;

export const HAND_IN_ENDING = "turtle-maze.json";

/** All of one student's work on one course. */
export interface HandIn {
  /** The course's id. */
  course: string;
  /** In the student's language. A file of version 1 has none. */
  courseTitle?: string;
  /** Empty if the student gave no name. */
  student: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  /** By `draftKey`, whether or not the course has that sketch. */
  work: Record<string, Work>;
  mazes: OwnMaze[];
  /** Records that were damaged or from a later format, as stored, by their names in storage. */
  unreadable?: Record<string, string>;
}

const envelope = v.looseObject({
  format: v.literal(FORMAT),
  version: v.pipe(v.number(), v.minValue(1)),
});

const schema = v.object({
  course: v.string(),
  courseTitle: v.optional(v.string()),
  student: v.string(),
  savedAt: time,
  work: dictionary(workSchema),
  mazes: dictionary(v.unknown()),
  unreadable: v.optional(
    dictionary(v.string(), v.pipe(v.string(), v.regex(/^(work|maze|unreadable):/))),
  ),
});

export function isEmpty({ work, mazes, unreadable = {} }: HandIn): boolean {
  return Object.keys(work).length + mazes.length + Object.keys(unreadable).length === 0;
}

export function writeHandIn(handIn: HandIn): string {
  const { course, courseTitle, student, savedAt, work, unreadable } = handIn;
  const mazes = Object.fromEntries(handIn.mazes.map((own) => [own.id, recordOfOwnMaze(own)]));
  const content = {
    format: FORMAT,
    version: VERSION,
    course,
    courseTitle,
    student,
    savedAt,
    work,
    mazes,
    unreadable,
  };
  return `${JSON.stringify({ ...content, checksum: checksumOf(JSON.stringify(content)) }, null, 2)}\n`;
}

/** Whether a file starts as a hand-in file does, whatever its name and the state of the rest. */
export async function isHandInFile(file: Blob): Promise<boolean> {
  return START.test(await decodeFile(file.slice(0, 400)).catch(() => ""));
}

/** Throws a `StudentError` that names the cause. */
export function readHandIn(text: string): HandIn {
  const trimmed = text.trim();
  if (trimmed === "") throw new StudentError("handIn.empty");
  if (text.startsWith(ZIP_SIGNATURE)) throw new StudentError("handIn.zipped");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), trimmed).output;
  if (!v.is(envelope, json))
    throw new StudentError(START.test(trimmed) ? "handIn.damaged" : "handIn.foreign");
  if (json.version > VERSION) throw new StudentError("handIn.newer");

  const { checksum, ...content } = json;
  const parsed = v.safeParse(schema, content, { abortEarly: true });
  if (!parsed.success || !matches(checksum, content)) throw new StudentError("handIn.damaged");
  const { work, mazes: records, unreadable = {} } = parsed.output;
  if ([work, records, unreadable].some((each) => Object.keys(each).length > MOST_RECORDS))
    throw new StudentError("handIn.tooMany", { most: MOST_RECORDS });
  const mazes = Object.entries(records).map(([id, record]) => {
    const own = ownMazeOfRecord(id, record);
    if (!own) throw new StudentError("handIn.damaged");
    return own;
  });
  // Without a prototype, so that looking up any id finds only work.
  return { ...parsed.output, work: Object.setPrototypeOf(work, null), mazes };
}

export async function readHandInFile(file: Blob, courseId: string): Promise<HandIn> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new StudentError("handIn.tooLarge", { most: MOST_MEGABYTES });
  const text = await decodeFile(file);
  const handIn = readHandIn(text);
  if (handIn.course === courseId) return handIn;
  if (!handIn.courseTitle) throw new StudentError("handIn.otherCourse");
  throw new StudentError("handIn.namedCourse", { title: shorten(handIn.courseTitle, 80) });
}

/** Notepad and PowerShell can save UTF-16, which `file.text()` would read as UTF-8. */
export async function decodeFile(file: Blob): Promise<string> {
  try {
    return legacyHookDecode(await file.arrayBuffer());
  } catch {
    throw new StudentError("handIn.unreadable");
  }
}

/** The sum is of the values, so that spacing and line endings do not count. */
function matches(checksum: unknown, content: object): boolean {
  try {
    return checksum === checksumOf(JSON.stringify(content));
  } catch {
    // Nested too deeply to be written again.
    return false;
  }
}

export function fileNameFor(student: string): string {
  return `${safeName(student) || "work"} - ${HAND_IN_ENDING}`;
}

/** The text as part of a file's name that every system accepts, and that hides nothing. */
export function safeName(text: string): string {
  const words = text.normalize().replace(/[^\p{L}\p{M}\p{N}'’·_-]+/gu, " ");
  return [...words.replace(/^[ -]+/, "")].slice(0, MOST_CHARACTERS).join("").trim();
}
