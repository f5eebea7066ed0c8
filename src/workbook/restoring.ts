import type { HandIn } from "./hand-in.ts";
import { OWN_PREFIX } from "./own-maze.ts";
import type { Work } from "./work.ts";
import type { Workbook } from "./workbook.ts";

const INPUTS = ["seed", "params", "answers", "maze"] as const;

/** Everything in a workbook, stored or not. */
export function handInOf(book: Workbook): HandIn {
  return {
    version: 1,
    course: book.courseId,
    student: book.student.trim(),
    savedAt: Date.now(),
    work: Object.fromEntries(book.allWork()),
    mazes: book.mazes.all(),
    unreadable: Object.fromEntries(book.unreadable.all()),
  };
}

/** The ids of the sketches whose code or inputs in the workbook would give way to the file's. */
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
  // A maze that is here already, or whose id is taken, is known by another id.
  const choices = new Map(
    handIn.mazes.map((own) => [OWN_PREFIX + own.id, OWN_PREFIX + book.mazes.adopt(own).id]),
  );
  book.putAll(
    Object.entries(handIn.work).map(([id, work]) => {
      const maze = choices.get(work.maze ?? "");
      return [id, combine(book.read(id), maze ? { ...work, maze } : work)];
    }),
  );
  for (const [name, record] of Object.entries(handIn.unreadable ?? {}))
    book.unreadable.add(name, record);
  if (handIn.student) book.student = handIn.student;
}

/** The file's code and inputs win. No code, hint or pass of either side is lost. */
function combine(here: Work, theirs: Work): Work {
  const work = { ...here, ...theirs };
  if (here.hintsShown) work.hintsShown = Math.max(here.hintsShown, theirs.hintsShown ?? 0);

  const { savedAt = Date.now() } = here;
  const displaced = [here.code, here.passedCode]
    .filter((code) => code !== undefined)
    .filter((code) => code !== work.code && code !== work.passedCode)
    .map((code) => ({ code, savedAt }));
  const older = [...(here.earlier ?? []), ...(theirs.earlier ?? [])];
  const earlier = [...displaced, ...older.sort((a, b) => b.savedAt - a.savedAt)];
  const seen = new Set<string>();
  if (earlier.length > 0)
    work.earlier = earlier.filter(({ code }) => !seen.has(code) && seen.add(code));
  return work;
}
