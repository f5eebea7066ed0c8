import type { Language as Grammar } from "@codemirror/language";
import type { EditorState, Extension } from "@codemirror/state";
import type { Program } from "../engine/request.ts";
import type { RuntimeFiles } from "../engine/serve.ts";
import type { Topic } from "../reference/article.ts";
import type { Card } from "../reference/card.ts";
import type { Problem, Trace, Warning } from "../trace/trace.ts";

/**
 * All that the notebook needs of a language. Its parts are loaded at different times and in different
 * threads, so each has a table of its own, in the file named.
 */
export interface Language {
  /** sketch.ts: reads a sketch without running any of it. `watched` sites offer their variables. */
  prepare(source: string, watched?: Set<number>): Prepared;
  /** sketch.ts: a sketch that a spare worker runs, so that the student's starts warm. */
  warmUpSketch?: string;
  /**
   * The default export of the language's runtime/main.ts, which is a worker's script. It hands
   * `serve` an `Interpreter`, which runs a program, looks at a step, reads, calls and explains.
   */
  main(port: MessagePort, files: RuntimeFiles): void | Promise<void>;
  /** highlight.ts: colours listings. */
  parser: Grammar["parser"];
  /** editing.ts */
  editing: Editing;
  /** reference.ts: the contents of the reference page. */
  topics: Topic[];
}

export type Prepared =
  | {
      program: Program;
      /** Adds to a run what was seen in the text: warnings, and better words for an error. */
      explain(trace: Trace): Trace;
    }
  | { status: "error" | "limit"; problem: Problem };

export interface Editing {
  /** CodeMirror's grammar, indentation and habits of typing. */
  support: Extension;
  /** Whether what is typed at a position is words, as opposed to code. */
  findProse(state: EditorState, position: number): "comment" | "string" | undefined;
  /**
   * Answers in the page. A service that is too large or slow for that is a function instead, which
   * starts a worker that answers each message `[question, args]`.
   */
  service: Questions | (() => Worker);
}

/** All that the editor can ask about a sketch. Arguments and answers are plain data. */
export interface Questions {
  findSuggestions(source: string, position: number): Suggestion[];
  describeSuggestion(source: string, position: number, name: string): Card | undefined;
  findHover(source: string, position: number): Hover | undefined;
  findHint(source: string, position: number): Hint | undefined;
  findTypeWarnings(source: string): Warning[];
}

export interface Suggestion {
  name: string;
  origin: Origin;
}

/** Where a name comes from, the likeliest to be wanted first. */
export type Origin = "own" | "keyword" | "reference" | "alias" | "standard";

export interface Hover {
  from: number;
  to: number;
  card: Card;
}

export interface Hint {
  /** Where the call begins. */
  from: number;
  card: Card;
  /** Which argument the cursor is in, counting from 0, or its keyword. */
  argument: number | string;
}
