// An assignment's check is made from its data. The only code in it is sketches, which a host runs.
import type { Check } from "../checks/check.ts";
import { examplesCheck, type ExampleList } from "../checks/examples/check.ts";
import { readExamples } from "../checks/examples/read.ts";
import type { Case } from "../checks/verdict.ts";
import { DEFAULT_LANGUAGE } from "../languages/list.ts";
import { prepareSketch, type Host, type RunOptions, type Sketch } from "../languages/sketch.ts";
import type { Assignment } from "./assignment.ts";

/** The text of its examples.txt. */
export function examplesTextOf({ examples, isRecursive }: Assignment): string {
  return [examples.trimEnd(), isRecursive ? "recursive" : ""].filter(Boolean).join("\n");
}

/** Throws a `StudentError` that names the line. */
export function examplesOf(assignment: Assignment): ExampleList {
  return readExamples(examplesTextOf(assignment));
}

export function inputsOf({ answers }: Assignment): Case {
  return answers === "" ? {} : { answers: answers.replace(/\n$/, "").split("\n") };
}

export function checkOf(assignment: Assignment): Check {
  return examplesCheck(examplesOf(assignment), inputsOf(assignment));
}

/** The solution or, without one, a sketch that does what it was recorded doing. */
export function solutionOf(assignment: Assignment, host: Host, options?: RunOptions): Sketch {
  const { language, solution, recorded } = assignment;
  if (solution || !recorded) return prepareSketch(host, language, solution, options);

  const replay = prepareSketch(host, DEFAULT_LANGUAGE, recorded.sketch, options);
  const calls = examplesOf(assignment).calls.map(({ name, args }) => JSON.stringify([name, args]));
  return async (inputs, probes = []) => {
    const results = probes.map((probe) =>
      "call" in probe
        ? recorded.results[calls.indexOf(JSON.stringify([probe.call, probe.args]))]
        : undefined,
    );
    return {
      ...(await replay(inputs)),
      // Printed lines are compared strictly only within one language.
      language,
      readings: results.map((result) => (result ? { value: result.value } : { missing: true })),
      probeCalls: results.map((result) => ({ count: 0, depth: result?.depth ?? 0, recursive: [] })),
    };
  };
}
