import { StudentError, type Message } from "../messages/message.ts";
import type { Text } from "../messages/text.ts";
import { readHandInFile } from "../workbook/hand-in.ts";
import { filesIn } from "./archive.ts";

/** An exercise, as the class overview needs it. */
export interface Column {
  id: string;
  title: Text;
  lesson: number;
  /** One for each locale, since their comments differ. */
  starters: string[];
}

export interface Student {
  file: string;
  name: string;
  savedAt: number;
  /** By exercise id, for those that the student has started. */
  code: Map<string, string>;
  /** By exercise id, other code that the file says has passed. It is checked like the rest. */
  passedCode: Map<string, string>;
}

export interface Refusal {
  file: string;
  why: Message;
}

/** A file in an archive that is plainly not saved work, such as a learning platform's receipt. */
interface Extra {
  file: string;
  isExtra: true;
}

export type Entry = Student | Refusal | Extra;

/** The files that a teacher has added. */
export interface Roster {
  /** By name, and then the newest first. */
  students: Student[];
  refusals: Refusal[];
  extras: Extra[];
}

export const EMPTY_ROSTER: Roster = { students: [], refusals: [], extras: [] };

/** Chinese names go by pinyin, and Student 2 comes before Student 10. */
const byName = new Intl.Collator("zh", { numeric: true, sensitivity: "accent" }).compare;

/** One for a file, or one for each file in a zip archive. */
export async function readEntries(
  file: File,
  courseId: string,
  columns: Column[],
): Promise<Entry[]> {
  const read = (each: File): Promise<Entry> =>
    readStudent(each, courseId, columns).catch((error) => refusalOf(each, error));
  return filesIn(file).then(
    async ({ work, others }) => [
      ...(await Promise.all(work.map(read))),
      ...others.map(({ name }): Extra => ({ file: name, isExtra: true })),
    ],
    (error) => [refusalOf(file, error)],
  );
}

async function readStudent(file: File, courseId: string, columns: Column[]): Promise<Student> {
  const { student, savedAt, work } = await readHandInFile(file, courseId);
  const code = new Map<string, string>();
  const passedCode = new Map<string, string>();
  for (const { id, starters } of columns) {
    const { code: source = "", passedCode: passed = source } = work[id] ?? {};
    if (passed !== source) passedCode.set(id, passed);
    if (!["", ...starters].map(tidy).includes(tidy(source))) code.set(id, source);
  }
  return { file: file.name, name: tidy(student) || file.name, savedAt, code, passedCode };
}

function refusalOf(file: File, error: unknown): Refusal {
  if (!(error instanceof StudentError)) throw error;
  return { file: file.name, why: error.detail };
}

function tidy(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/**
 * Gives back the very same roster if it has this entry already. Different files under one name are
 * all kept, since only the teacher can tell a second hand-in from a second student.
 */
export function withEntry(roster: Roster, entry: Entry): Roster {
  const { students, refusals, extras } = roster;
  if ("isExtra" in entry) {
    const isKnown = extras.some(({ file }) => file === entry.file);
    return isKnown ? roster : { ...roster, extras: [...extras, entry] };
  }
  if ("why" in entry) {
    const isKnown = refusals.some((each) => JSON.stringify(each) === JSON.stringify(entry));
    return isKnown ? roster : { ...roster, refusals: [...refusals, entry] };
  }
  if (students.some((each) => isSameWork(each, entry))) return roster;
  const sorted = [...students, entry].sort(
    (a, b) => byName(a.name, b.name) || b.savedAt - a.savedAt,
  );
  return { ...roster, students: sorted };
}

export function entriesOf({ students, refusals, extras }: Roster): Entry[] {
  return [...students, ...refusals, ...extras];
}

export function withoutEntry({ students, refusals, extras }: Roster, entry: Entry): Roster {
  return {
    extras,
    students: students.filter((each) => each !== entry),
    refusals: refusals.filter((each) => each !== entry),
  };
}

function isSameWork(a: Student, b: Student): boolean {
  return (
    a.name === b.name &&
    a.savedAt === b.savedAt &&
    JSON.stringify([[...a.code], [...a.passedCode]]) ===
      JSON.stringify([[...b.code], [...b.passedCode]])
  );
}

/** How a student's file stands among the others with that name, if there are any. */
export function findRank(students: Student[], student: Student): "newest" | "older" | undefined {
  const namesakes = students.filter(({ name }) => byName(name, student.name) === 0);
  if (namesakes.length < 2) return undefined;
  return namesakes[0] === student ? "newest" : "older";
}
