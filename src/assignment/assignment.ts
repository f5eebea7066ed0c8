// An assignment is an exercise that a teacher has set in the page, and not in a course folder.
import * as v from "valibot";
import { LANGUAGE_IDS } from "../languages/list.ts";
import { checksumOf } from "../workbook/checksum.ts";
import { time } from "../workbook/schemas.ts";

/** In characters, but for the counts. */
export const MOST = { title: 100, text: 20_000, hints: 10, inSet: 50, stored: 200 };

const text = v.string();

/** What a solution did, which stands in for it when it is left out. */
const recordedSchema = v.object({
  /** The checksum of the solution, which tells whether a later version has another. */
  of: text,
  /** A sketch of plain commands that leave the same picture and print the same lines. */
  sketch: text,
  /** For each example call: what it returned, and how many calls were open at most. */
  results: v.array(v.object({ value: v.unknown(), depth: v.number() })),
});

/** Without the limits, so that a draft that is over one can still be saved. */
export const assignmentSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\da-z]{1,40}$/)),
  title: text,
  /** Markdown, as are the hints. */
  task: text,
  hints: v.array(text),
  language: v.picklist(LANGUAGE_IDS),
  starter: text,
  /** Empty if it has been left out. */
  solution: text,
  recorded: v.optional(recordedSchema),
  /** As in examples.txt. */
  examples: text,
  isRecursive: v.boolean(),
  /** What `input()` is given, one answer a line. */
  answers: text,
});

export type Assignment = v.InferOutput<typeof assignmentSchema>;

/** What is given out. */
export const setSchema = v.object({
  title: v.pipe(text, v.maxLength(MOST.title)),
  givenAt: time,
  exercises: v.pipe(v.array(assignmentSchema), v.nonEmpty()),
});

export type AssignmentSet = v.InferOutput<typeof setSchema>;

export type Field = Exclude<keyof Assignment, "id" | "recorded" | "language" | "isRecursive">;

/** The first field that is over its limit. */
export function findTooLong(assignment: Assignment): { field: Field; most: number } | undefined {
  if (assignment.title.length > MOST.title) return { field: "title", most: MOST.title };
  const { hints } = assignment;
  const field = (["task", "hints", "starter", "solution", "examples", "answers"] as const).find(
    (each) => [assignment[each]].flat().join("").length > MOST.text,
  );
  if (field) return { field, most: MOST.text };
  return hints.length > MOST.hints ? { field: "hints", most: MOST.text } : undefined;
}

/** Whether two versions ask for the same, so that a pass of one is a pass of the other. */
export function asksTheSame(a: Assignment, b: Assignment): boolean {
  const [first, second] = [a, b].map(({ examples, isRecursive, answers, solution, recorded }) =>
    JSON.stringify([examples, isRecursive, answers, recorded?.of ?? checksumOf(solution)]),
  );
  return first === second;
}
