// Assignments are kept in the records of a workbook, so they are saved, handed in and restored
// like any work. A teacher's own copy and a student's are under different ids.
import * as v from "valibot";
import { LANGUAGE_IDS } from "../languages/list.ts";
import { StudentError } from "../messages/message.ts";
import { draftKey } from "../workbook/drafts.ts";
import { ASSIGNED_PREFIX, AUTHORED_PREFIX, type Work } from "../workbook/work.ts";
import type { Workbook } from "../workbook/workbook.ts";
import {
  asksTheSame,
  assignmentSchema,
  MOST,
  type Assignment,
  type AssignmentSet,
} from "./assignment.ts";

const VERSION = 1;
const storedSchema = v.object({ version: v.literal(VERSION), exercise: assignmentSchema });

/** Undefined for one that is damaged, or from a later release. */
export function parseAuthored(code: string | undefined): Assignment | undefined {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), storedSchema), code);
  return parsed.success ? parsed.output.exercise : undefined;
}

/** The teacher's own, by title. */
export function listAuthored(book: Workbook): Assignment[] {
  return [...book.allWork()]
    .filter(([key]) => key.startsWith(AUTHORED_PREFIX))
    .flatMap(([, { code }]) => parseAuthored(code) ?? [])
    .sort((a, b) => a.title.localeCompare(b.title, "zh", { numeric: true }));
}

/**
 * The exercise is stored as the record's code, so it gets earlier versions. "typed" is saved as an
 * ordinary edit, and "whole" always keeps the version before.
 */
export function saveAuthored(book: Workbook, exercise: Assignment, how: "typed" | "whole"): void {
  const [id, code] = [
    AUTHORED_PREFIX + exercise.id,
    JSON.stringify({ version: VERSION, exercise }),
  ];
  if (code === book.read(id).code) return;
  if (how === "typed") book.saveCode(id, code);
  else book.replaceCode(id, code);
  book.update(id, { name: exercise.title });
}

/**
 * Makes a set the teacher's own. Where they have a draft that is newer, or has the solution that the
 * set lacks, that stays and the set's becomes its earlier version. Returns those drafts.
 */
export function importAuthored(
  book: Workbook,
  { exercises, givenAt }: AssignmentSet,
): Assignment[] {
  checkRoom(book, AUTHORED_PREFIX, exercises);
  return exercises.flatMap((exercise) => {
    const { code, savedAt = 0 } = book.read(AUTHORED_PREFIX + exercise.id);
    const own = parseAuthored(code);
    if (JSON.stringify(own) === JSON.stringify(exercise)) return [];
    saveAuthored(book, exercise, "whole");
    if (!own?.solution || (exercise.solution && savedAt <= givenAt)) return [];
    saveAuthored(book, own, "whole");
    return own;
  });
}

/** A student's copy. Undefined if there is none, or it is damaged or from a later release. */
export function parseAssigned({ assignment }: Work): Assignment | undefined {
  const parsed = v.safeParse(storedSchema, assignment);
  return parsed.success ? parsed.output.exercise : undefined;
}

/**
 * Adds a set to a student's work. A later version replaces an exercise, and the code stays.
 * One that comes again by itself keeps its place in its set.
 */
export function receive(book: Workbook, { title, givenAt, exercises }: AssignmentSet): void {
  checkRoom(book, ASSIGNED_PREFIX, exercises);
  exercises.forEach((exercise, index) => {
    const id = ASSIGNED_PREFIX + exercise.id;
    const [work, old] = [book.read(id), parseAssigned(book.read(id))];
    if (old && work.assignment!.givenAt >= givenAt) return;
    const { set, setAt, place, hasChanged } = (exercises.length === 1 && work.assignment) || {
      ...{ set: title, setAt: givenAt, place: index, hasChanged: false },
    };
    const asksAnew = !!old && !asksTheSame(old, exercise);
    const assignment = { set, setAt, place, givenAt, hasChanged: hasChanged || asksAnew };
    book.update(id, {
      name: exercise.title,
      assignment: { version: VERSION, ...assignment, exercise },
    });
    if (!asksAnew) return;
    for (const key of LANGUAGE_IDS.map((language) => draftKey(id, language))) {
      const { code, passedCode } = book.read(key);
      if (code !== undefined && code === passedCode) book.update(key, { passedCode: undefined });
    }
  });
}

/** A hand-in file holds only so many records, and must stay readable. */
function checkRoom(book: Workbook, prefix: string, added: Assignment[]): void {
  const kept = [...book.allWork().keys()].filter((key) => key.startsWith(prefix));
  if (new Set([...kept, ...added.map(({ id }) => prefix + id)]).size > MOST.stored)
    throw new StudentError("assigned.noRoom", { most: MOST.stored });
}
