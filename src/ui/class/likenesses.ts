import { featuresOf, findLikenesses } from "../../classroom/likeness.ts";
import { isNamesake, type Attempt, type Student } from "../../classroom/roster.ts";
import type { Exercise } from "../../course/course.ts";
import { LANGUAGE_IDS } from "../../languages/list.ts";
import { inLanguage } from "../../languages/passages.ts";
import type { Source } from "../../workbook/drafts.ts";

/** Code that one of a student's attempts is much like. It is the solution unless it has a student. */
export interface Match {
  attempt: Attempt;
  other: Source;
  student?: Student;
}

/** `versions` is one exercise in each locale. The languages' parsers must have been loaded. */
export function findMatches(students: Student[], versions: Exercise[]): Map<Student, Match[]> {
  const { id } = versions[0];
  const answers = students.flatMap((student) =>
    (student.attempts.get(id) ?? []).map((attempt) => ({
      owner: { student, attempt },
      features: featuresOf(attempt),
      sawSolution: student.work[id]?.sawSolution === "before",
    })),
  );
  const matches = new Map<Student, Match[]>();
  if (answers.length === 0) return matches;

  const solutions = versions.flatMap((exercise) => exercise.solutions);
  const given = versions.flatMap(givenIn).map(featuresOf);
  for (const [own, found] of findLikenesses(answers, given, solutions.map(featuresOf))) {
    const { student, attempt } = own;
    const all: Match[] = [
      ...(matches.get(student) ?? []),
      ...(found.solution === undefined ? [] : [{ attempt, other: solutions[found.solution] }]),
      ...found.classmates
        // An earlier file of their own is no classmate.
        .filter((other) => !isNamesake(other.student, student))
        .map((other) => ({ attempt, other: other.attempt, student: other.student })),
    ];
    const isFirst = (match: Match, i: number): boolean =>
      all.findIndex((each) => each.student?.name === match.student?.name) === i;
    matches.set(student, all.filter(isFirst));
  }
  return matches;
}

/** The code that every student is handed: the starter, and what the task and the hints quote. */
function givenIn({ code, task, hints }: Exercise): Source[] {
  const html = [...task.map((block) => ("html" in block ? block.html : "")), ...hints].join("");
  return LANGUAGE_IDS.flatMap((language) => {
    const page = new DOMParser().parseFromString(inLanguage(html, language), "text/html");
    const quoted = [...page.querySelectorAll("code")].map(({ textContent }) => textContent);
    return [code[language] ?? "", quoted.join("\n")].map((text) => ({ language, code: text }));
  });
}
