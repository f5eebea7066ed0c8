import { NoVerdict, type Failure, type Verdict } from "../checks/verdict.ts";
import { message, type Message } from "../messages/message.ts";

/** What one cell of the table says. It is small: no trace, and no places on the canvas. */
export type Outcome =
  | { state: "passed" | "notStarted" | "unchecked" }
  | {
      state: "failed" | "crashed";
      /** How many of the check's goals were met before the fault. */
      met: number;
      goals: number;
      fault: Pick<Failure, "message" | "place" | "spelling">;
    }
  /** The version that passed has passed again here, and the latest code does not. */
  | { state: "changed"; latest: Outcome }
  /** A run stalled, ran long or was lost, which says nothing about the sketch. */
  | { state: "interrupted"; reason: Message }
  /** The check itself went wrong. */
  | { state: "broken"; why: string };

export function outcomeOf({ goals, failure, picture }: Verdict): Outcome {
  if (!failure) return { state: "passed" };
  const { message, place, spelling } = failure;
  return {
    // A function that the check called can crash in a run that ended well.
    state: picture?.problem || place ? "crashed" : "failed",
    met: goals.filter(({ state }) => state === "met").length,
    goals: goals.length,
    fault: { message, place, spelling },
  };
}

export function outcomeOfError(error: unknown): Outcome {
  if (error instanceof NoVerdict) return { state: "interrupted", reason: error.reason };
  return { state: "broken", why: String(error) };
}

/** In a few words. "2/6" alone would become a date in a spreadsheet. */
export function summaryOf(outcome: Outcome): Message {
  return outcome.state === "failed"
    ? message("class.failedAfter", { met: outcome.met, goals: outcome.goals })
    : message(`class.state.${outcome.state}`);
}

/** Whether its check ended without a verdict, which another try might give. */
export function isUnjudged(outcome: Outcome): boolean {
  return outcome.state === "interrupted" || outcome.state === "broken";
}
