import * as v from "valibot";
import { StudentError } from "../messages/message.ts";
import { shorten } from "../messages/text.ts";
import { readEnvelope, textOf, writeEnvelope, type Format } from "./envelope.ts";
import { ownMazeOfRecord, recordOfOwnMaze, type OwnMaze } from "./own-maze.ts";
import { dictionary, time } from "./schemas.ts";
import { workSchema, type Work } from "./work.ts";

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
  /** Tells namesakes apart. It is made with a student's first file, and restored with their work. */
  studentId?: string;
  /** In milliseconds since 1970. */
  savedAt: number;
  /** By `draftKey`, whether or not the course has that sketch. */
  work: Record<string, Work>;
  mazes: OwnMaze[];
  /** Records that were damaged or from a later format, as stored, by their names in storage. */
  unreadable?: Record<string, string>;
}

const schema = v.object({
  course: v.string(),
  courseTitle: v.optional(v.string()),
  student: v.string(),
  studentId: v.optional(v.pipe(v.string(), v.maxLength(100))),
  savedAt: time,
  work: dictionary(workSchema),
  mazes: dictionary(v.unknown()),
  unreadable: v.optional(
    dictionary(v.string(), v.pipe(v.string(), v.regex(/^(work|maze|unreadable):/))),
  ),
});

const FORMAT: Format<v.InferOutput<typeof schema>> = {
  name: "work",
  version: 2,
  schema,
  // Twice what a browser's storage can hold, were it all Chinese.
  mostMegabytes: 32,
  refusals: { foreign: "handIn.foreign", zipped: "handIn.zipped", tooLarge: "handIn.tooLarge" },
};

export function isEmpty({ work, mazes, unreadable = {} }: HandIn): boolean {
  return Object.keys(work).length + mazes.length + Object.keys(unreadable).length === 0;
}

export function writeHandIn(handIn: HandIn): string {
  const { course, courseTitle, student, studentId, savedAt, work, unreadable } = handIn;
  const mazes = Object.fromEntries(handIn.mazes.map((own) => [own.id, recordOfOwnMaze(own)]));
  const about = { course, courseTitle, student, studentId, savedAt };
  return writeEnvelope(FORMAT, { ...about, work, mazes, unreadable });
}

/** Throws a `StudentError` that names the cause. */
export function readHandIn(text: string): HandIn {
  const content = readEnvelope(FORMAT, text);
  const { work, mazes: records, unreadable = {} } = content;
  if ([work, records, unreadable].some((each) => Object.keys(each).length > MOST_RECORDS))
    throw new StudentError("handIn.tooMany", { most: MOST_RECORDS });
  const mazes = Object.entries(records).map(([id, record]) => {
    const own = ownMazeOfRecord(id, record);
    if (!own) throw new StudentError("file.damaged");
    return own;
  });
  // Without a prototype, so that looking up any id finds only work.
  return { ...content, work: Object.setPrototypeOf(work, null), mazes };
}

export async function readHandInFile(file: Blob, courseId: string): Promise<HandIn> {
  const handIn = readHandIn(await textOf(FORMAT, file));
  if (handIn.course === courseId) return handIn;
  if (!handIn.courseTitle) throw new StudentError("handIn.otherCourse");
  throw new StudentError("handIn.namedCourse", { title: shorten(handIn.courseTitle, 80) });
}

export function fileNameFor(student: string): string {
  return `${safeName(student) || "work"} - ${HAND_IN_ENDING}`;
}

/** The text as part of a file's name that every system accepts, and that hides nothing. */
export function safeName(text: string): string {
  const words = text.normalize().replace(/[^\p{L}\p{M}\p{N}'’·_-]+/gu, " ");
  return [...words.replace(/^[ -]+/, "")].slice(0, MOST_CHARACTERS).join("").trim();
}
