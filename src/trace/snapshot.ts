import type { CallLog } from "./call-log.ts";

/** Of a value in the row of an open call. */
export const SHORT_PREVIEW_LENGTH = 24;

export interface Variable {
  name: string;
  /** Names the variable or part across snapshots, such as `global/route/3`. */
  path: string;
  preview: string;
  /** How many parts it can be opened into. */
  partCount: number;
  /** For a grid the size of the board, the length of each row. */
  columns?: number;
  /** The first of those parts, if the watch asked for them. */
  parts?: Variable[];
  canOverlay: boolean;
}

/** A variable laid over the board. */
export type Overlay = { path: string } & (
  | {
      /** One for each cell, row by row: 0 for an empty or false value, else up to 1. */
      strengths: Float32Array;
      /** Empty on a board too fine to read them on. */
      texts: string[];
    }
  | {
      /** Row and column of each cell of a list, in order. */
      cells: Int32Array;
    }
);

/** The sketch's variables at one step. */
export interface Snapshot {
  /** For each step of the watch, the variables of the call that it belongs to, in short. */
  frames: Pick<Variable, "name" | "preview">[][];
  /** Those of the selected step. */
  locals: Variable[];
  globals: Variable[];
  overlays: Overlay[];
  calls: CallLog;
}
