import * as v from "valibot";
import { StudentError } from "../messages/message.ts";
import { checksumOf } from "./checksum.ts";
import { ownMazeOfRecord, recordOfOwnMaze, type OwnMaze } from "./own-maze.ts";
import { dictionary, time } from "./schemas.ts";
import { workSchema, type Work } from "./work.ts";

const FORMAT = "turtle-maze-work";
const START = new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`);
/** How a zip archive starts. */
export const ZIP_SIGNATURE = "PK\x03\x04";
/** Twice what a browser's storage can hold, were it all Chinese. */
const MOST_MEGABYTES = 32;
const MOST_RECORDS = 1000;

/** All of one student's work on one course. */
export interface HandIn {
  version: 1;
  course: string;
  /** Empty if the student gave no name. */
  student: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  /** By sketch id, whether or not the course has that sketch. */
  work: Record<string, Work>;
  mazes: OwnMaze[];
  /** Records that were damaged or from a later format, as stored, by their names in storage. */
  unreadable?: Record<string, string>;
}

const envelope = v.looseObject({ format: v.literal(FORMAT), version: v.number() });

const schema = v.object({
  version: v.literal(1),
  course: v.string(),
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
  const { version, course, student, savedAt, work, unreadable } = handIn;
  const mazes = Object.fromEntries(handIn.mazes.map((own) => [own.id, recordOfOwnMaze(own)]));
  const content = { format: FORMAT, version, course, student, savedAt, work, mazes, unreadable };
  return `${JSON.stringify({ ...content, checksum: checksumOf(JSON.stringify(content)) }, null, 2)}\n`;
}

/** Whether a file starts as a hand-in file does, whatever its name and the state of the rest. */
export async function isHandInFile(file: Blob): Promise<boolean> {
  return START.test(await readText(file.slice(0, 400)).catch(() => ""));
}

/** Throws a `StudentError` that names the cause. */
export function readHandIn(text: string): HandIn {
  const trimmed = text.trim();
  if (trimmed === "") throw new StudentError("handIn.empty");
  if (text.startsWith(ZIP_SIGNATURE)) throw new StudentError("handIn.zipped");
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), trimmed).output;
  if (!v.is(envelope, json))
    throw new StudentError(START.test(trimmed) ? "handIn.damaged" : "handIn.foreign");
  if (json.version > 1) throw new StudentError("handIn.newer");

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
  const text = await readText(file);
  const handIn = readHandIn(text);
  if (handIn.course !== courseId)
    throw new StudentError("handIn.otherCourse", { course: handIn.course.slice(0, 80) });
  return handIn;
}

/** Notepad and PowerShell can save UTF-16, which `file.text()` does not read in every browser. */
function readText(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new StudentError("handIn.unreadable"));
    reader.readAsText(file);
  });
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
