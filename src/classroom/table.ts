import type { Failure } from "../checks/verdict.ts";
import type { Source } from "../workbook/drafts.ts";
import type { Feedback } from "../workbook/work.ts";
import { isUnjudged, type Outcome } from "./outcome.ts";
import type { ClassExercise, Student } from "./roster.ts";

interface StudentRow {
  student: Student;
  /** One for each column. */
  cells: Outcome[];
  /** What the teacher has written, by the sketch's id. */
  feedback: Map<string, Feedback>;
  passed: number;
}

export interface Table {
  columns: ClassExercise[];
  rows: StudentRow[];
  /** For each column, how many students passed, by the teacher's mark or else by any version. */
  passed: number[];
  /** How many cells hold work, and how many of those still wait for their check. */
  started: number;
  unchecked: number;
  /** How many have been through a check that gave no verdict. */
  unjudged: number;
}

const NOT_STARTED: Outcome = { state: "notStarted" };
const UNCHECKED: Outcome = { state: "unchecked" };

type FindOutcome = (exercise: string, source: Source) => Outcome | undefined;

export function tabulate(
  students: Student[],
  columns: ClassExercise[],
  findOutcome: FindOutcome,
  feedbackFor: (student: Student) => Map<string, Feedback> = () => new Map(),
): Table {
  function isPassed(
    { cells, feedback }: Omit<StudentRow, "student" | "passed">,
    i: number,
  ): boolean {
    const state = feedback.get(columns[i].id)?.mark ?? cells[i].state;
    return state === "passed" || state === "changed";
  }
  const rows = students.map((student): StudentRow => {
    const cells = columns.map(({ id }) => cellFor(student, id, findOutcome));
    const row = { student, cells, feedback: feedbackFor(student) };
    return { ...row, passed: cells.filter((_, i) => isPassed(row, i)).length };
  });
  const all = rows.flatMap(({ cells }) => cells);
  return {
    columns,
    rows,
    passed: columns.map((_, i) => rows.filter((row) => isPassed(row, i)).length),
    started: all.length - count(all, "notStarted"),
    unchecked: count(all, "unchecked"),
    unjudged: all.filter(isUnjudged).length,
  };
}

/** The outcome of one version of a student's code. Without code, the exercise is not started. */
export function outcomeFor(
  id: string,
  source: Source | undefined,
  findOutcome: FindOutcome,
): Outcome {
  return source === undefined ? NOT_STARTED : (findOutcome(id, source) ?? UNCHECKED);
}

/** A pass in any language counts. */
function cellFor(student: Student, id: string, findOutcome: FindOutcome): Outcome {
  const attempts = student.attempts.get(id) ?? [];
  const newest = attempts.find(({ version }) => version === "latest");
  const latest = outcomeFor(id, newest, findOutcome);
  let cell = latest;
  for (const attempt of attempts) {
    const outcome = outcomeFor(id, attempt, findOutcome);
    if (outcome === UNCHECKED) return outcome;
    if (outcome.state === "passed")
      return attempt.version === "latest" ? outcome : { state: "changed", latest };
    // Until every attempt has a verdict, nothing says that the student has not passed.
    if (isUnjudged(outcome)) cell = outcome;
  }
  return cell;
}

function count(cells: Outcome[], wanted: Outcome["state"]): number {
  return cells.filter(({ state }) => state === wanted).length;
}

/** One kind of fault in one exercise. */
interface CommonMistake {
  column: ClassExercise;
  /** What the first of the students was told. */
  example: Pick<Failure, "message" | "spelling">;
  students: Student[];
}

/** The commonest first, and then in the order of the course. */
export function findMistakes({ columns, rows }: Table): CommonMistake[] {
  const mistakes = columns.flatMap((column, i) => {
    const byKind = new Map<string, CommonMistake>();
    for (const { student, cells } of rows) {
      const cell = cells[i];
      if (!("fault" in cell)) continue;
      const kind = kindOf(cell.fault.message);
      const example = { message: cell.fault.message, spelling: cell.fault.spelling };
      if (!byKind.has(kind)) byKind.set(kind, { column, example, students: [] });
      byKind.get(kind)!.students.push(student);
    }
    return [...byKind.values()];
  });
  return mistakes.sort((a, b) => b.students.length - a.students.length);
}

/** A message written in a check has no key, so it is grouped by its words, without any values. */
function kindOf(words: Failure["message"]): string {
  // An error that is quoted begins with its kind, as in "KeyError: 3".
  if ("key" in words) return `${words.key} ${/^\w*/.exec(`${words.values.error ?? ""}`)}`;
  const prose = words.en.replace(/`[^`]*`|"[^"]*"|“[^”]*”|#[\da-f]{6}|\b[UDLR]{4}\b/g, " ");
  // Without plural endings, so that "1 cell" goes with "2 cells".
  return String(prose.match(/\p{L}+/gu)?.map((word) => word.replace(/s$/, "")));
}
