import { prefixOf } from "../../classroom/gradebook.ts";
import { featuresOf, findLikenesses } from "../../classroom/likeness.ts";
import { mayBeSameStudent, type Attempt, type Student } from "../../classroom/roster.ts";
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
  const starters = versions.flatMap(({ code }) =>
    LANGUAGE_IDS.map((language) => ({ language, code: code[language] ?? "" })),
  );
  const tasks = versions.flatMap(({ task }) => task.map((it) => ("html" in it ? it.html : "")));
  const materials = {
    given: [...starters, ...codeIn(tasks)].map(featuresOf),
    hints: codeIn(versions.flatMap(({ hints }) => hints)).map(featuresOf),
    solutions: solutions.map(featuresOf),
  };
  for (const [own, found] of findLikenesses(answers, materials)) {
    const { student, attempt } = own;
    const all: Match[] = [
      ...(matches.get(student) ?? []),
      ...(found.solution === undefined ? [] : [{ attempt, other: solutions[found.solution] }]),
      ...found.classmates
        // An earlier file of their own is no classmate.
        .filter((other) => !mayBeSameStudent(other.student, student))
        .map((other) => ({ attempt, other: other.attempt, student: other.student })),
    ];
    const whose = ({ student: other }: Match): string => (other ? prefixOf(other) : "");
    const isFirst = (match: Match, i: number): boolean =>
      all.findIndex((each) => whose(each) === whose(match)) === i;
    matches.set(student, all.filter(isFirst));
  }
  return matches;
}

/** All the code that some HTML quotes, for the readers of each language. */
function codeIn(html: string[]): Source[] {
  return LANGUAGE_IDS.map((language) => {
    const page = new DOMParser().parseFromString(inLanguage(html.join(""), language), "text/html");
    const quoted = [...page.querySelectorAll("code")].map(({ textContent }) => textContent);
    return { language, code: quoted.join("\n") };
  });
}
