import type { Check } from "../checks/check.ts";
import type { Recording } from "../checks/recording.ts";
import type { Inputs } from "../engine/request.ts";
import type { LanguageId } from "../languages/list.ts";
import type { Host, RunOptions, Sketch } from "../languages/sketch.ts";
import type { Text } from "../messages/text.ts";
import type { Ask } from "../trace/prediction.ts";

export interface Figure {
  type: "figure";
  svg: string;
  caption: string;
  /** Whether it draws itself stroke by stroke. */
  plays: boolean;
}

export type Prose = { type: "html"; html: string } | Figure;

/** One sketch, in at least one language. */
export type Code = Partial<Record<LanguageId, string>>;

interface Openable {
  /** Unique in the course, and the key of the student's work on it. */
  id: string;
  title: string;
  code: Code;
  inputs: Inputs;
}

export interface Example extends Openable {
  type: "example";
}

/** An example that pauses and asks what comes next. Its title is the question. */
export interface Prediction extends Openable {
  type: "prediction";
  question: Ask;
  explanation: string;
}

export interface Solution {
  title: string;
  language: LanguageId;
  code: string;
}

/** A carver draws passages between cells, as in part one; a generator paints squares. */
export const LAB_ROLES = ["carver", "generator", "solver"] as const;

export interface LabListing {
  role: (typeof LAB_ROLES)[number];
  name: string;
}

export interface Exercise extends Openable {
  type: "exercise";
  task: Prose[];
  /** The first line of each starter that its language's solution changes, counting from 1. */
  firstLineToEdit: Partial<Record<LanguageId, number>>;
  /** As HTML. */
  hints: string[];
  /** Present if the maze lab plays it. */
  lab?: LabListing;
  /**
   * The files named solution come first, and the very first is the check's reference. There are
   * none in a course published without solutions.
   */
  solutions: Solution[];
  /** What stands in for them in such a course. Compare shows the first. */
  recordings?: Recording[];
  /** Otherwise it is judged on making the solution's picture. */
  hasOwnCheck: boolean;
  /** For one that was set in the page, and so has no check among the course's. */
  judging?: { loadCheck(): Promise<Check>; solution(host: Host, options: RunOptions): Sketch };
}

export type Activity = Example | Prediction | Exercise;

/** A lesson in one locale. */
export interface Lesson {
  title: string;
  summary: string;
  blocks: (Prose | Activity)[];
}

/** What the home page and the menus need to know of a lesson. */
export interface LessonOutline {
  folder: string;
  /** Such as "3", or "B". */
  number: string;
  title: Text;
  summary: Text;
  exercises: { id: string; title: Text; isInLab: boolean }[];
}

/** Some of a course's lessons, under a heading of the home page. */
export interface Part {
  title: Text;
  /** As HTML. */
  text: Text;
  folders: string[];
  /** Whether most students should take it. */
  isOnRoute: boolean;
  /** Whether it is the heart of the course. */
  isCore: boolean;
}

export interface Course {
  /** Keeps one course's saved work apart from another's. */
  id: string;
  title: Text;
  /** As HTML. */
  introduction: Text;
  /** Those that a student may choose: at least one. */
  languages: LanguageId[];
  lessons: LessonOutline[];
  /** They need not hold every lesson. */
  parts: Part[];
}
