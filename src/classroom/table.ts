import { isUnjudged, type Outcome } from "./outcome.ts";
import type { Column, Student } from "./roster.ts";

export interface Row {
  student: Student;
  /** One for each column. */
  cells: Outcome[];
  passed: number;
}

export interface Table {
  columns: Column[];
  rows: Row[];
  /** For each column, how many students passed, whether or not they have changed the code since. */
  passed: number[];
  /** How many cells hold work, and how many of those still wait for their check. */
  started: number;
  unchecked: number;
  /** How many have been through a check that gave no verdict. */
  unjudged: number;
}

const NOT_STARTED: Outcome = { state: "notStarted" };
const UNCHECKED: Outcome = { state: "unchecked" };

type FindOutcome = (exercise: string, source: string) => Outcome | undefined;

export function tabulate(students: Student[], columns: Column[], findOutcome: FindOutcome): Table {
  const rows = students.map((student): Row => {
    const cells = columns.map(({ id }) => cellFor(student, id, findOutcome));
    return { student, cells, passed: count(cells, "passed", "changed") };
  });
  const all = rows.flatMap(({ cells }) => cells);
  const cellsIn = (column: number): Outcome[] => rows.map(({ cells }) => cells[column]);
  return {
    columns,
    rows,
    passed: columns.map((_, i) => count(cellsIn(i), "passed", "changed")),
    started: all.length - count(all, "notStarted"),
    unchecked: count(all, "unchecked"),
    unjudged: all.filter(isUnjudged).length,
  };
}

/** Of one version of a student's code. No code is not a start. */
export function outcomeFor(
  id: string,
  source: string | undefined,
  findOutcome: FindOutcome,
): Outcome {
  return source === undefined ? NOT_STARTED : (findOutcome(id, source) ?? UNCHECKED);
}

function cellFor({ code, passedCode }: Student, id: string, findOutcome: FindOutcome): Outcome {
  const latest = outcomeFor(id, code.get(id), findOutcome);
  if (!passedCode.has(id) || latest.state === "passed" || latest === UNCHECKED) return latest;
  const earlier = outcomeFor(id, passedCode.get(id), findOutcome);
  if (earlier.state === "passed") return { state: "changed", latest };
  // Until the version that passed has a verdict, nothing says that the student has not passed.
  return "fault" in earlier ? latest : earlier;
}

function count(cells: Outcome[], ...wanted: Outcome["state"][]): number {
  return cells.filter(({ state }) => wanted.includes(state)).length;
}
