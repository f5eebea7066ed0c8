import type { Program } from "../compiler/program.ts";
import { framesAt } from "../../../trace/calls.ts";
import { RETURN, type Trace } from "../../../trace/trace.ts";
import { explainError } from "./explain-error.ts";
import { explainLimit } from "../../../engine/explain-limit.ts";
import { failureOf, findLimit, type Failure } from "./failure.ts";
import * as meter from "../../../engine/meter.ts";
import { withOwnBuiltins } from "./realm.ts";
import type { RuntimeChecker } from "./warnings/checker.ts";

type Outcome = Pick<Trace, "status" | "problem" | "steps">;

/** Does work of our own, free of charge and safe from what the sketch did to the built-ins. */
export function asRuntime<T>(work: () => T): T {
  return meter.unmetered(() => withOwnBuiltins(work));
}

/** Runs some of the sketch's code, and says how that ended. */
export function attempt(program: Program, lookout: RuntimeChecker, action: () => void): Outcome {
  let failure: Failure | undefined;
  try {
    meter.resetDepth();
    action();
  } catch (thrown) {
    failure = failureOf(thrown);
  }
  const halted = meter.findHaltReason();
  if (!halted && !failure) return { status: "done", steps: meter.recordedSteps() };
  return asRuntime(() => {
    const { sites } = program;
    const reason = halted ?? findLimit(failure?.thrown);
    let steps = meter.recordedSteps();
    if (reason === "input") return { status: "needs-input", steps };
    if (reason === "watch") return { status: "done", steps };
    if (reason) return { status: "limit", steps, problem: explainLimit(reason, { sites, steps }) };

    // The run is shown where it failed, so the returns of the calls it fell out of are dropped.
    const { step } = failure!;
    if (steps.subarray(step + 1).every((later) => later === RETURN)) {
      steps = steps.subarray(0, step + 1);
    }
    const statement = sites[steps[framesAt({ sites, steps }, step).at(-1)!.latest]];
    const problem = lookout.explain(explainError(failure!, program, statement));
    return { status: "error", steps, problem };
  });
}
