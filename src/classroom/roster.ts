import { StudentError, type Message } from "../messages/message.ts";
import type { Text } from "../messages/text.ts";
import { readHandInFile } from "../workbook/hand-in.ts";
import { filesIn } from "./archive.ts";

/** An exercise, as the class overview needs it. */
export interface Column {
  id: string;
  title: Text;
  lesson: number;
  /** One for each language, since their comments differ. */
  starters: string[];
}

export interface Student {
  file: string;
  name: string;
  savedAt: number;
  /** By exercise id, for those that the student has started. Nothing else in a file is believed. */
  code: Map<string, string>;
}

export interface Refusal {
  file: string;
  why: Message;
}

export type Entry = Student | Refusal;

/** The files that a teacher has added. */
export interface Roster {
  /** By name, and then the newest first. */
  students: Student[];
  refusals: Refusal[];
}

export const EMPTY_ROSTER: Roster = { students: [], refusals: [] };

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
    (files) => Promise.all(files.map(read)),
    (error) => [refusalOf(file, error)],
  );
}

async function readStudent(file: File, courseId: string, columns: Column[]): Promise<Student> {
  const { student, savedAt, work } = await readHandInFile(file, courseId);
  const code = new Map<string, string>();
  for (const { id, starters } of columns) {
    const source = work[id]?.code ?? "";
    if (!["", ...starters].map(tidy).includes(tidy(source))) code.set(id, source);
  }
  return { file: file.name, name: tidy(student) || file.name, savedAt, code };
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
  const { students, refusals } = roster;
  if ("why" in entry) {
    const isKnown = refusals.some((each) => JSON.stringify(each) === JSON.stringify(entry));
    return isKnown ? roster : { students, refusals: [...refusals, entry] };
  }
  if (students.some((each) => isSameWork(each, entry))) return roster;
  const sorted = [...students, entry].sort(
    (a, b) => byName(a.name, b.name) || b.savedAt - a.savedAt,
  );
  return { students: sorted, refusals };
}

export function withoutEntry({ students, refusals }: Roster, entry: Entry): Roster {
  return {
    students: students.filter((each) => each !== entry),
    refusals: refusals.filter((each) => each !== entry),
  };
}

function isSameWork(a: Student, b: Student): boolean {
  return (
    a.name === b.name &&
    a.savedAt === b.savedAt &&
    a.code.size === b.code.size &&
    [...a.code].every(([id, source]) => b.code.get(id) === source)
  );
}

/** How a student's file stands among the others with that name, if there are any. */
export function findRank(students: Student[], student: Student): "newest" | "older" | undefined {
  const namesakes = students.filter(({ name }) => byName(name, student.name) === 0);
  if (namesakes.length < 2) return undefined;
  return namesakes[0] === student ? "newest" : "older";
}
