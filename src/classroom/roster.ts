import { parseAssigned } from "../assignment/stored.ts";
import { LANGUAGES } from "../languages/list.ts";
import { catalogue, StudentError, type Message } from "../messages/message.ts";
import { shorten, trimLineEnds, type Text } from "../messages/text.ts";
import { draftsOf, sketchIdsOf, type Source } from "../workbook/drafts.ts";
import { readHandInFile } from "../workbook/hand-in.ts";
import {
  ASSIGNED_PREFIX,
  NO_WORK,
  PLAYGROUND_ID,
  SKETCH_PREFIX,
  type Work,
} from "../workbook/work.ts";
import { filesIn } from "./archive.ts";

/** An exercise, as the class overview needs it. */
export interface ClassExercise {
  id: string;
  title: Text;
  /** Its number. Absent for an exercise that was set in the page, and for a student's own sketch. */
  lesson?: string;
  /** In each language and each locale, since their comments differ. */
  starters: string[];
}

/** Code that a student's file holds for an exercise. */
export interface Attempt extends Source {
  /** "passed": other code that the file says has passed. It is checked like the rest. */
  version: "latest" | "passed";
}

/** A sketch that is no exercise: the playground, or one that the student has named. */
interface OwnSketch extends Attempt {
  id: string;
}

export interface Student {
  file: string;
  name: string;
  /** See `HandIn.studentId`. */
  id?: string;
  savedAt: number;
  /** The file's records, by `draftKey`. */
  work: Record<string, Work>;
  sketches: OwnSketch[];
  /** By exercise id: the latest code in each language, newest first, and then what has passed. */
  attempts: Map<string, Attempt[]>;
}

export interface RefusedFile {
  file: string;
  why: Message;
}

/** A file in an archive that is plainly not saved work, such as a learning platform's receipt. */
interface OtherFile {
  file: string;
  isExtra: true;
}

export type RosterFile = Student | RefusedFile | OtherFile;

/** The files that a teacher has added. */
export interface Roster {
  /** By name, and then the newest first. */
  students: Student[];
  refusals: RefusedFile[];
  extras: OtherFile[];
}

export const EMPTY_ROSTER: Roster = { students: [], refusals: [], extras: [] };

/** Chinese names go by pinyin, and Student 2 comes before Student 10. */
const byName = new Intl.Collator("zh", { numeric: true, sensitivity: "accent" }).compare;

/** One for a file, or one for each file in a zip archive. */
export async function readRosterFiles(
  file: File,
  courseId: string,
  columns: ClassExercise[],
): Promise<RosterFile[]> {
  const read = (each: File): Promise<RosterFile> =>
    readStudent(each, courseId, columns).catch((error) => refusalOf(each, error));
  return filesIn(file).then(
    async ({ work, others }) => [
      ...(await Promise.all(work.map(read))),
      ...others.map(({ name }): OtherFile => ({ file: name, isExtra: true })),
    ],
    (error) => [refusalOf(file, error)],
  );
}

async function readStudent(
  file: File,
  courseId: string,
  columns: ClassExercise[],
): Promise<Student> {
  const { student, studentId: id, savedAt, work } = await readHandInFile(file, courseId);
  const ids = sketchIdsOf(work);
  const assigned = ids
    .filter((each) => each.startsWith(ASSIGNED_PREFIX))
    .map((each) => ({ id: each, starters: [parseAssigned(work[each] ?? NO_WORK)?.starter ?? ""] }));
  const attempts = new Map(
    [...assigned, ...columns].map((column) => [column.id, attemptsAt(column, work)]),
  );
  const sketches = ids
    .filter((each) => each === PLAYGROUND_ID || each.startsWith(SKETCH_PREFIX))
    .flatMap((each) =>
      attemptsAt({ id: each, starters: [] }, work).map((source) => ({ ...source, id: each })),
    );
  const name = tidy(student) || file.name;
  return { file: file.name, name, id, savedAt, work, attempts, sketches };
}

function attemptsAt(
  { id, starters }: Pick<ClassExercise, "id" | "starters">,
  records: Record<string, Work>,
): Attempt[] {
  const latest: Attempt[] = [];
  const passed: Attempt[] = [];
  for (const { language, work } of draftsOf(id, (key) => records[key])) {
    const { code = "", passedCode = code } = work;
    const normalise = LANGUAGES[language].indentationMatters ? trimLineEnds : tidy;
    if (!["", ...starters].map(normalise).includes(normalise(code)))
      latest.push({ language, code, version: "latest" });
    if (passedCode !== code) passed.push({ language, code: passedCode, version: "passed" });
  }
  return [...latest, ...passed];
}

function refusalOf(file: File, error: unknown): RefusedFile {
  if (!(error instanceof StudentError)) throw error;
  return { file: file.name, why: error.detail };
}

function tidy(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/**
 * Gives back the very same roster if it has this file, or one that supersedes it. Other files under
 * one name are all kept, since only the teacher can tell a second hand-in from a second student.
 */
export function withFile(roster: Roster, added: RosterFile): Roster {
  const { students, refusals, extras } = roster;
  if ("isExtra" in added) {
    const isKnown = extras.some(({ file }) => file === added.file);
    return isKnown ? roster : { ...roster, extras: [...extras, added] };
  }
  if ("why" in added) {
    const isKnown = refusals.some((each) => JSON.stringify(each) === JSON.stringify(added));
    return isKnown ? roster : { ...roster, refusals: [...refusals, added] };
  }
  if (students.some((each) => isSameWork(each, added) || supersedes(each, added))) return roster;
  const sorted = [...students.filter((each) => !supersedes(added, each)), added].sort(
    (a, b) => byName(a.name, b.name) || b.savedAt - a.savedAt,
  );
  return { ...roster, students: sorted };
}

export function allFilesOf({ students, refusals, extras }: Roster): RosterFile[] {
  return [...students, ...refusals, ...extras];
}

export function withoutFile({ students, refusals, extras }: Roster, removed: RosterFile): Roster {
  return {
    extras,
    students: students.filter((each) => each !== removed),
    refusals: refusals.filter((each) => each !== removed),
  };
}

function isSameWork(a: Student, b: Student): boolean {
  return (
    a.name === b.name &&
    a.id === b.id &&
    a.savedAt === b.savedAt &&
    JSON.stringify(a.work) === JSON.stringify(b.work)
  );
}

export function isNamesake(a: Student, b: Student): boolean {
  return byName(a.name, b.name) === 0;
}

/** A file of the first release has no id, and then the name is all there is to go by. */
export function mayBeSameStudent(a: Student, b: Student): boolean {
  return isNamesake(a, b) && (!a.id || !b.id || a.id === b.id);
}

/** Whether a file is certainly the same student's, is later, and has every piece of work too. */
function supersedes(newer: Student, older: Student): boolean {
  const piecesOf = ({ attempts, sketches }: Student): string[] => [
    ...[...attempts].flatMap(([id, list]) => (list.length > 0 ? id : [])),
    ...sketches.map(({ id }) => id),
  ];
  const isSameStudent = !!newer.id && newer.id === older.id && isNamesake(newer, older);
  return (
    isSameStudent &&
    newer.savedAt > older.savedAt &&
    piecesOf(older).every((id) => piecesOf(newer).includes(id))
  );
}

/** Whether a file is the newest of several under one student's name. Undefined if it is alone. */
export function findRecency(students: Student[], student: Student): "newest" | "older" | undefined {
  const sameName = students.filter((each) => isNamesake(each, student));
  if (sameName.length < 2) return undefined;
  return sameName[0] === student ? "newest" : "older";
}

/** The name of a sketch that is not in the course, as the student's file gives it. */
export function nameOfSketch({ work }: Student, id: string): Text {
  if (id === PLAYGROUND_ID) return catalogue["ui.playground"];
  return { en: shorten(tidy(work[id]?.name ?? ""), 100) || id };
}

/** A student's own sketches, in the shape of the table's columns. */
export function ownColumnsOf(student: Student): ClassExercise[] {
  const ids = [...new Set(student.sketches.map(({ id }) => id))];
  return ids.map((id) => ({ id, title: nameOfSketch(student, id), starters: [] }));
}
