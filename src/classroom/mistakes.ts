import type { Failure } from "../checks/verdict.ts";
import type { Column, Student } from "./roster.ts";
import type { Table } from "./table.ts";

/** One kind of fault in one exercise. */
export interface Mistake {
  column: Column;
  /** What the first of the students was told. */
  example: Failure["message"];
  students: Student[];
}

/** The commonest first, and then in the order of the course. */
export function findMistakes({ columns, rows }: Table): Mistake[] {
  const mistakes = columns.flatMap((column, i) => {
    const byKind = new Map<string, Mistake>();
    for (const { student, cells } of rows) {
      const cell = cells[i];
      if (!("fault" in cell)) continue;
      const kind = kindOf(cell.fault.message);
      if (!byKind.has(kind))
        byKind.set(kind, { column, example: cell.fault.message, students: [] });
      byKind.get(kind)!.students.push(student);
    }
    return [...byKind.values()];
  });
  return mistakes.sort((a, b) => b.students.length - a.students.length);
}

/** A check's own sentence has no key, so its kind is its words, less all that quotes a value. */
function kindOf(words: Failure["message"]): string {
  if ("key" in words) return words.key;
  const prose = words.en.replace(/`[^`]*`|"[^"]*"|“[^”]*”|#[\da-f]{6}|\b[UDLR]{4}\b/g, " ");
  // Without plural endings, so that "1 cell" goes with "2 cells".
  return String(prose.match(/\p{L}+/gu)?.map((word) => word.replace(/s$/, "")));
}
