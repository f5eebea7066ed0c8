import type { Probe } from "../engine/request.ts";
import type { Text } from "../messages/text.ts";
import type { Run } from "./run.ts";
import type { Case } from "./verdict.ts";

/** Asking twice for the same case and probes runs the sketch only once. */
export interface Tools {
  /** Runs the student's sketch, and fails unless it ends well and reads all that the case sets. */
  run(inputs?: Case, probes?: Probe[]): Promise<Run>;
  /** Runs the student's sketch and never fails, for a check that can explain a crash better. */
  attempt(inputs?: Case, probes?: Probe[]): Promise<Run>;
  /** Runs the exercise's first solution, whatever language the student's sketch is in. */
  reference(inputs?: Case, probes?: Probe[]): Promise<Run>;
}

/** One line of the checklist. It is met if `test` ends without calling a run's `fail`. */
export interface Goal {
  title: Text;
  test(tools: Tools): Promise<void>;
}

export interface Check {
  /** Whether a right answer can differ from the solution's drawing on the same inputs. */
  manyRightDrawings: boolean;
  goals: Goal[];
}

export function defineCheck(check: Check): Check {
  return check;
}
