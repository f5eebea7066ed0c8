import type { Outcome } from "./outcome.ts";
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
  /** For each column, how many students passed. */
  passed: number[];
  /** How many cells hold work, and how many of those still wait for their check. */
  started: number;
  unchecked: number;
}

const NOT_STARTED: Outcome = { state: "notStarted" };
const UNCHECKED: Outcome = { state: "unchecked" };

export function tabulate(
  students: Student[],
  columns: Column[],
  findOutcome: (exercise: string, source: string) => Outcome | undefined,
): Table {
  const rows = students.map((student): Row => {
    const cells = columns.map(({ id }) => {
      const source = student.code.get(id);
      return source === undefined ? NOT_STARTED : (findOutcome(id, source) ?? UNCHECKED);
    });
    return { student, cells, passed: count(cells, "passed") };
  });
  const all = rows.flatMap(({ cells }) => cells);
  const cellsIn = (column: number): Outcome[] => rows.map(({ cells }) => cells[column]);
  return {
    columns,
    rows,
    passed: columns.map((_, i) => count(cellsIn(i), "passed")),
    started: all.length - count(all, "notStarted"),
    unchecked: count(all, "unchecked"),
  };
}

function count(cells: Outcome[], wanted: Outcome["state"]): number {
  return cells.filter(({ state }) => state === wanted).length;
}
