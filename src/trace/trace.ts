import type { Board } from "../maze/board.ts";
import type { Cell } from "../maze/grid.ts";
import type { SquareMaze } from "../maze/squares.ts";
import type { Message } from "../messages/message.ts";
import type { Label, Pen, Point } from "../turtle/paper.ts";
import type { Snapshot } from "./snapshot.ts";

export const Mark = {
  /** A move with the pen up. */
  Jump: 0,
  Line: 1,
  Turn: 2,
  Appear: 3,
  Dot: 4,
  Fill: 5,
  Text: 6,
  Stamp: 7,
  /** One earlier mark was taken off the paper, by `clearstamp` or `undo`. */
  Remove: 8,
  Clear: 9,
  Background: 10,
  /** `update()` while the tracer is off. */
  Update: 11,
  // The next six are about the board's squares, not about a turtle.
  Paint: 12,
  Erase: 13,
  Fog: 14,
  Reveal: 15,
  /** The square joined the list given to `showList`, or left it. */
  Wait: 16,
  Unwait: 17,
  /** A pause of the playback. */
  Sleep: 18,
} as const;
export type MarkKind = (typeof Mark)[keyof typeof Mark];

export function isAboutSquares(kind: number): boolean {
  return kind >= Mark.Paint && kind <= Mark.Unwait;
}

/** Everything that turtles did, in order: mark `i` is entry `i` of each column. */
export interface Marks {
  kind: Uint8Array;
  /** The step during which the mark was made. */
  step: Uint32Array;
  /** An index into the trace's `pens`. */
  pen: Uint32Array;
  /** The turtle's pose after the mark. A mark that no turtle made repeats the one before. */
  x: Float64Array;
  y: Float64Array;
  heading: Float32Array;
  /** Where a Line or Jump began; the same as `x` and `y` for other marks. */
  fromX: Float64Array;
  fromY: Float64Array;
  /**
   * Turn: degrees. Fill, Text and Background: an index into `fills`, `labels` and `backgrounds`.
   * Remove: the removed mark. Paint to Unwait: the square, counting row by row. Sleep: seconds.
   */
  amount: Float32Array;
}

/** One of a trace's long arrays of numbers. */
export type Column = Marks[keyof Marks] | Trace["steps" | "callCells"];

export interface RecordedPen extends Pen {
  /** Drawn inside `decorate`, so checks ignore it. */
  readonly decorative: boolean;
  /** False while the tracer is off. */
  readonly animated: boolean;
}

export interface Fill {
  points: Point[];
  /** Marks from this one on lie on top of the fill. */
  firstMark: number;
}

export interface Drawing {
  marks: Marks;
  pens: RecordedPen[];
  fills: Fill[];
  labels: Label[];
  backgrounds: string[];
}

/** A stretch of source. Lines and columns count from 1; `from` and `to` are offsets from 0. */
export interface Place {
  line: number;
  column: number;
  from: number;
  to: number;
}

/** Somewhere in the source that a step can be at. */
export interface Site extends Place {
  /** Present if a step here starts a call: the function's name, or "" if it has none. */
  call?: string;
  /** Present if a step here starts another round of a loop. */
  loop?: true;
}

/** The step that ends a call. Every other step is an index into `sites`. */
export const RETURN = 0xffff;

/** In `callCells`, the second number of a call that has only one. */
export const NO_NUMBER = -(2 ** 31);

export type ParamValue = number | string | boolean;

export interface Param {
  name: string;
  value: ParamValue;
  initial: ParamValue;
  min?: number;
  max?: number;
  step?: number;
  choices?: ParamValue[];
}

export interface Marker {
  name: string;
  cell: Cell;
  /** An end of a maze file, which cannot be dragged. */
  isFixed?: boolean;
}

export interface Printed {
  text: string;
  step: number;
}

export interface Question {
  prompt: string;
  /** Absent for the question that the run stopped at. */
  answer?: string;
  step: number;
}

/** What lies under and over the ink without being drawn by a turtle. */
export interface Scenery {
  board?: Board;
  /** The maze of `givenRoute()`, as the `open` bytes of a `Maze` the size of the board. */
  given?: Uint8Array;
  /** The maze of `showMaze()`. */
  maze?: SquareMaze;
  markers: Marker[];
  /** Whether the sketch asked for the chosen maze file, in any way. */
  readsMaze?: boolean;
  /** Whether it uses the board square by square, as opposed to drawing passages on it. */
  hasSquares?: boolean;
}

/** A change to the source that is certain to be what the student meant. */
export interface Fix {
  label: Message;
  /** Offsets are those of the source that was run. */
  changes: { from: number; to: number; insert: string }[];
}

/** Code that runs, but almost surely does not do what its author thinks. */
export interface Warning {
  message: Message;
  place: Place;
  fix?: Fix;
}

export interface Problem {
  message: Message;
  fix?: Fix;
  /** The id of the language that the source seems to be in, if that is not the one it was run as. */
  language?: string;
  /** Absent if the run was cut off from outside. */
  place?: Place;
}

/** What a run was asked to read or call: a plain copy of the value, or why there is none. */
export type Reading = { value: unknown } | { missing: true } | { problem: Problem };

/** The calls that a run or a probe made of the sketch's own named functions. */
export interface CallSummary {
  count: number;
  /** The most that were open at once. */
  depth: number;
  /** The functions that called themselves, or led to one that did. "" is any without a name. */
  recursive: string[];
}

export type Status = "done" | "error" | "limit" | "needs-input";

/** The whole record of one run, as plain data. */
export interface Trace extends Drawing, Scenery {
  /** The id of the sketch's language, unless that is the default one. */
  language?: string;
  status: Status;
  problem?: Problem;
  /** In the order of the source. */
  warnings: Warning[];
  sites: Site[];
  steps: Uint16Array;
  /** For each recursive call on a board: its step, and two of its numbers that may name a cell. */
  callCells: Int32Array;
  output: Printed[];
  questions: Question[];
  params: Param[];
  /** One for each of the request's probes, if the sketch ran to its end. */
  readings: Reading[];
  /** The same. A probe's steps are not kept. */
  probeCalls: CallSummary[];
  /** Those of the run itself, in a recording that leaves out its steps. */
  calls?: CallSummary;
  /** All that a run with a watch gives. */
  snapshot?: Snapshot;
}

export function emptyMarks(capacity = 0): Marks {
  return {
    kind: new Uint8Array(capacity),
    step: new Uint32Array(capacity),
    pen: new Uint32Array(capacity),
    x: new Float64Array(capacity),
    y: new Float64Array(capacity),
    heading: new Float32Array(capacity),
    fromX: new Float64Array(capacity),
    fromY: new Float64Array(capacity),
    amount: new Float32Array(capacity),
  };
}

/** The trace of a sketch that never started, or whose run was lost. */
export function emptyTrace(status: Status = "done", problem?: Problem): Trace {
  return {
    status,
    problem,
    warnings: [],
    sites: [],
    steps: new Uint16Array(),
    callCells: new Int32Array(),
    marks: emptyMarks(),
    pens: [],
    fills: [],
    labels: [],
    backgrounds: [],
    markers: [],
    output: [],
    questions: [],
    params: [],
    readings: [],
    probeCalls: [],
  };
}
