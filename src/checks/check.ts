import type { Cell } from "../maze/grid.ts";
import type { Message } from "../messages/message.ts";
import type { Text } from "../messages/text.ts";
import type { Inputs, Probe } from "../runtime/request.ts";
import type { Stretch } from "../trace/difference.ts";
import type { Place, Trace } from "../trace/trace.ts";
import type { Run } from "./run.ts";

/** One set of inputs to try a sketch on. */
export type Case = Pick<Inputs, "seed" | "params" | "answers" | "route" | "maze">;

/** Asking twice for the same case and probes runs the sketch only once. */
export interface Tools {
  /** Runs the student's sketch, and fails unless it ends well and reads all that the case sets. */
  run(inputs?: Case, probes?: Probe[]): Promise<Run>;
  /** Runs the student's sketch and never fails, for a check that can explain a crash better. */
  attempt(inputs?: Case, probes?: Probe[]): Promise<Run>;
  /** Runs the exercise's solution.ts. */
  reference(inputs?: Case, probes?: Probe[]): Promise<Run>;
}

/** One line of the checklist. It is met if `test` ends without calling a run's `fail`. */
export interface Goal {
  title: Text;
  test(tools: Tools): Promise<void>;
}

export interface Check {
  /** Whether a right answer can differ from the reference's drawing on the same inputs. */
  manyRightDrawings: boolean;
  goals: Goal[];
}

/** Where on the canvas a fault is. */
export interface Spots {
  cells?: Cell[];
  /** Lines between the centres of cells. */
  passages?: [Cell, Cell][];
  /** Lines in world units. */
  stretches?: Stretch[];
}

export interface Failure {
  message: Message | Text;
  /** The case that shows the fault. */
  inputs: Case;
  spots: Spots;
  /** The code to blame, if it crashed. */
  place?: Place;
}

export interface Verdict {
  goals: { title: Text; state: "met" | "failed" | "untried" }[];
  /** The first fault found; absent if the sketch passed. */
  failure?: Failure;
  /** What the sketch did in the case that failed. */
  picture?: Trace;
}

export function defineCheck(check: Check): Check {
  return check;
}
