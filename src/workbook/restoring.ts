import { isEmpty, type HandIn } from "./hand-in.ts";
import { numberNamesakes } from "./named-sketches.ts";
import { OWN_PREFIX } from "./own-maze.ts";
import { combineWork } from "./work.ts";
import type { Workbook } from "./workbook.ts";

const INPUTS = ["seed", "params", "answers", "maze"] as const;

/** Everything in a workbook, stored or not. */
export function handInOf(book: Workbook): HandIn {
  return {
    course: book.courseId,
    student: book.student.trim(),
    studentId: book.studentId,
    savedAt: Date.now(),
    work: Object.fromEntries(book.allWork()),
    mazes: book.mazes.all(),
    unreadable: Object.fromEntries(book.unreadable.all()),
  };
}

/** The keys of the drafts whose code or inputs in the workbook would give way to the file's. */
export function findReplaced(book: Workbook, handIn: HandIn): string[] {
  return Object.keys(handIn.work).filter((id) =>
    (["code", ...INPUTS] as const).some((field) => {
      const [here, theirs] = [book.read(id)[field], handIn.work[id][field]];
      if (here === undefined || theirs === undefined) return false;
      return JSON.stringify(here) !== JSON.stringify(theirs);
    }),
  );
}

/** Adds a file's work to the workbook's. What storage cannot hold stays in memory. */
export function restore(book: Workbook, handIn: HandIn): void {
  const wasEmpty = isEmpty(handInOf(book));
  // A maze that is here already, or whose id is taken, is known by another id.
  const choices = new Map(
    handIn.mazes.map((own) => [OWN_PREFIX + own.id, OWN_PREFIX + book.mazes.import(own).id]),
  );
  book.sketches.putAll(
    Object.entries(handIn.work).map(([id, work]) => {
      const maze = choices.get(work.maze ?? "");
      return [id, combineWork(book.read(id), maze ? { ...work, maze } : work)];
    }),
  );
  numberNamesakes(book, Object.keys(handIn.work));
  for (const [name, record] of Object.entries(handIn.unreadable ?? {}))
    book.unreadable.add(name, record);
  if (handIn.student) book.student = handIn.student;
  if (handIn.studentId) book.studentId = handIn.studentId;
  if (wasEmpty) book.markSavedToFile();
}
