import type { Failure, Verdict } from "../checks/verdict.ts";
import { message, type Message } from "../messages/message.ts";

/** What one cell of the table says. It is small: no trace, and no places on the canvas. */
export type Outcome =
  | { state: "passed" | "notStarted" | "unchecked" }
  | {
      state: "failed" | "crashed";
      /** How many of the check's goals were met before the fault. */
      met: number;
      goals: number;
      fault: Pick<Failure, "message" | "place">;
    }
  /** The check itself went wrong. */
  | { state: "broken"; why: string };

export function outcomeOf({ goals, failure, picture }: Verdict): Outcome {
  if (!failure) return { state: "passed" };
  const { message, place } = failure;
  return {
    // A function that the check called can crash in a run that ended well.
    state: picture?.problem || place ? "crashed" : "failed",
    met: goals.filter(({ state }) => state === "met").length,
    goals: goals.length,
    fault: { message, place },
  };
}

/** In a few words. "2/6" alone would become a date in a spreadsheet. */
export function summaryOf(outcome: Outcome): Message {
  return outcome.state === "failed"
    ? message("class.failedAfter", { met: outcome.met, goals: outcome.goals })
    : message(`class.state.${outcome.state}`);
}

/** Whether the sandbox went down during the check. */
export function wasLost(outcome: Outcome): boolean {
  const words = "fault" in outcome && outcome.fault.message;
  return !!words && "key" in words && words.key === "run.lost";
}
