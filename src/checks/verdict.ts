import type { Inputs } from "../engine/request.ts";
import type { LanguageId } from "../languages/list.ts";
import type { Cell } from "../maze/grid.ts";
import { translate, type Message } from "../messages/message.ts";
import type { Text } from "../messages/text.ts";
import type { Stretch } from "../trace/difference.ts";
import type { Place, Trace } from "../trace/trace.ts";

/** One set of inputs to try a sketch on. */
export type Case = Pick<Inputs, "seed" | "params" | "answers" | "route" | "maze">;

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
  /** The language to spell the message's code in, unless that is the default one. */
  spelling?: LanguageId;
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

/** Why a check ended with no verdict: a run was interrupted, which says nothing about the sketch. */
export class NoVerdict extends Error {
  constructor(readonly reason: Message) {
    super(`No verdict. ${translate(reason, "en")}`);
  }
}
