import type { Probe } from "../engine/request.ts";
import type { Sketch } from "../languages/sketch.ts";
import { translate } from "../messages/message.ts";
import { findInterruption, wasCutOff } from "../trace/limits.ts";
import type { Check, Tools } from "./check.ts";
import { keyOf } from "./recording.ts";
import { CheckFailed, Run } from "./run.ts";
import { NoVerdict, type Case, type Verdict } from "./verdict.ts";

/** Tries the goals in order, up to the first that fails. Throws `NoVerdict` if a run is interrupted. */
export async function judge(
  check: Pick<Check, "goals">,
  student: Sketch,
  solution: Sketch,
): Promise<Verdict> {
  let noVerdict: NoVerdict | undefined;
  const uninterrupted =
    (sketch: Sketch): Sketch =>
    async (inputs, probes) => {
      let trace = await sketch(inputs, probes);
      if (wasCutOff(trace)) trace = await sketch(inputs, probes);
      const interruption = findInterruption(trace);
      if (interruption) throw (noVerdict = new NoVerdict(interruption.message));
      return trace;
    };
  const attempt = memoized(uninterrupted(student));
  const runSolution = memoized(uninterrupted(solution));
  const tools: Tools = {
    attempt,
    run: async (inputs, probes) => (await attempt(inputs, probes)).checkFinished(),
    async reference(inputs, probes) {
      const run = await runSolution(inputs, probes);
      const { problem } = run.trace;
      if (problem) throw new Error(`The solution fails: ${translate(problem.message, "en")}`);
      return run;
    },
  };

  const goals: Verdict["goals"] = check.goals.map(({ title }) => ({ title, state: "untried" }));
  for (const [i, goal] of check.goals.entries()) {
    try {
      await goal.test(tools);
      // The goal may have caught the `NoVerdict`.
      if (noVerdict) throw noVerdict;
      goals[i].state = "met";
    } catch (error) {
      if (noVerdict) throw noVerdict;
      if (!(error instanceof CheckFailed)) throw error;
      goals[i].state = "failed";
      return { goals, failure: error.failure, picture: error.trace };
    }
  }
  return { goals };
}

function memoized(sketch: Sketch): Tools["attempt"] {
  const runs = new Map<string, Promise<Run>>();
  return (inputs: Case = {}, probes: Probe[] = []) => {
    const key = keyOf(inputs, probes);
    const run =
      runs.get(key) ?? sketch(inputs, probes).then((trace) => new Run(inputs, trace, probes));
    runs.set(key, run);
    return run;
  };
}
