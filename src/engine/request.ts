import type { BundledName } from "../maze/bundled.ts";
import type { Cell, Route } from "../maze/grid.ts";
import type { SquareMaze } from "../maze/squares.ts";
import type { ParamValue, Site } from "../trace/trace.ts";

export const DEFAULT_SEED = 1;

/** A sketch that is ready to run, as plain data. A language adds what its own interpreter needs. */
export interface Program {
  /** The id of the language whose worker can run it. */
  language: string;
  source: string;
  /** Empty if only the worker can find them. */
  sites: Site[];
}

/** Everything but the source that decides what a run does. */
export interface Inputs {
  seed?: number;
  /** Values for `param` and `pickCell`, by name. Text is converted to what is asked for. */
  params?: Record<string, ParamValue | Cell>;
  /** Whether a value that does not fit gives way to the default, instead of being an error. */
  lenient?: boolean;
  /** Answers to `input`, in order. */
  answers?: string[];
  /** What `givenRoute` returns in place of the seed's maze. */
  route?: Route;
  /** The maze file of `loadMaze`, `mazeText` and `showMaze`. */
  maze?: SquareMaze | BundledName;
}

/** A top-level variable to read, or a function to call, once the sketch has ended. */
export type Probe = { read: string } | { call: string; args: unknown[] };

/** Asks for the run to stop at a step, and for a snapshot of its variables there. */
export interface Watch {
  stopAt: number;
  /** The latest steps of the calls whose variables are wanted, in rising order. */
  steps: number[];
  /** The site that each of those steps was at. A run that goes another way gives no snapshot. */
  sites?: number[];
  /** The one of `steps` whose variables are wanted in full. */
  selected?: number;
  /** Paths of the variables to open, and of those to lay over the board. */
  opened: string[];
  overlaid: string[];
  /** The calls to log, by the steps that began them, in rising order. */
  calls?: number[] | "all";
  /** How much of each argument and result is logged, if not `LIMITS.previewLength`. */
  valueLength?: number;
}

export interface Request<P extends Program = Program> {
  program: P;
  inputs: Inputs;
  probes?: Probe[];
  watch?: Watch;
  /** Whether somebody sees its progress and can stop it. Then it may take as long as it needs. */
  isAttended?: boolean;
}

/** What differs between runs of the same program. */
export type RunInputs = Pick<Request, "inputs" | "probes" | "isAttended">;
