// Whether an assignment is fit to be given out.
import type { ExampleCall } from "../checks/examples/check.ts";
import { judge } from "../checks/judge.ts";
import { isBlank } from "../checks/picture/compare.ts";
import { Run } from "../checks/run.ts";
import type { Failure } from "../checks/verdict.ts";
import { prepareSketch, type Host, type RunOptions } from "../languages/sketch.ts";
import { message, StudentError, type Message } from "../messages/message.ts";
import type { Trace } from "../trace/trace.ts";
import { checksumOf } from "../workbook/checksum.ts";
import { findTooLong, type Assignment, type Field } from "./assignment.ts";
import { checkOf, examplesOf, inputsOf, solutionOf } from "./judging.ts";
import { replayOf } from "./replay.ts";

export interface Fault {
  field: Field;
  message: Message;
  /** What the check said, if that is the cause. */
  cause?: Pick<Failure, "message" | "place" | "spelling">;
}

export interface Review {
  /** The first reason that it cannot be given out. */
  fault?: Fault;
  /** The solution's own run, if it got so far. */
  trace?: Trace;
  /** Present once the solution has passed. */
  judgedBy?: "examples" | "picture" | "lines";
}

/** Throws `NoVerdict` if a run is interrupted. */
export async function review(
  assignment: Assignment,
  host: Host,
  options?: RunOptions,
): Promise<Review> {
  const tooLong = findTooLong(assignment);
  if (tooLong) return { fault: { ...tooLong, message: message("author.tooLong", tooLong) } };
  const found = await reviewSolution(assignment, host, options);
  if (found.fault) return found;

  const { language, starter, title, task } = assignment;
  const { failure } = await judge(
    checkOf(assignment),
    prepareSketch(host, language, starter, options),
    solutionOf(assignment, host, options),
  );
  const field = !failure ? "starter" : !title.trim() ? "title" : !task.trim() ? "task" : undefined;
  return field ? { ...found, fault: { field, message: message(`author.bad.${field}`) } } : found;
}

/** The part of a review that verdicts on students' work depend on. */
export async function reviewSolution(
  assignment: Assignment,
  host: Host,
  options?: RunOptions,
): Promise<Review> {
  const refusal = (field: Field, words: Message, cause?: Fault["cause"]): Review => ({
    fault: { field, message: words, cause },
    trace,
  });
  let trace: Trace | undefined;
  if (!assignment.solution.trim() && !assignment.recorded)
    return refusal("solution", message("author.noSolution"));
  try {
    const [solution, inputs] = [solutionOf(assignment, host, options), inputsOf(assignment)];
    trace = await solution(inputs);
    if (trace.status === "needs-input") return refusal("answers", message("author.needsAnswers"));
    const fails = message("author.solutionFails");
    if (trace.problem) return refusal("solution", fails, trace.problem);
    // A recording makes no calls, so it could not pass. It was tried when it was made.
    const { failure } = assignment.solution
      ? await judge(checkOf(assignment), solution, solution)
      : { failure: undefined };
    if (failure) return refusal("solution", fails, failure);
    if (examplesOf(assignment).calls.length > 0) return { trace, judgedBy: "examples" };
    return { trace, judgedBy: isBlank(new Run(inputs, trace)) ? "lines" : "picture" };
  } catch (error) {
    if (!(error instanceof StudentError)) throw error;
    const { key, values } = error.detail;
    if (key === "examples.emptySolution") return refusal("solution", message("author.noResult"));
    const cause = { message: error.detail };
    return "line" in values
      ? refusal("examples", message("author.badExample", { line: values.line }), cause)
      : refusal("examples", error.detail);
  }
}

/**
 * A reviewed assignment with a recording in place of its solution. Undefined if the solution would
 * not pass against that, because its results or its drawing are more than a recording holds.
 */
export async function withoutSolution(
  assignment: Assignment,
  host: Host,
  options?: RunOptions,
): Promise<Assignment | undefined> {
  if (!assignment.solution) return assignment;
  const solution = solutionOf(assignment, host, options);
  const [{ calls }, inputs] = [examplesOf(assignment), inputsOf(assignment)];
  const { readings, probeCalls } = await solution(inputs, calls.map(probeOf));
  const results = readings.map((reading, i) => ({
    value: "value" in reading ? asJson(reading.value) : null,
    depth: probeCalls[i]?.depth ?? 0,
  }));
  const sketch = calls.length > 0 ? "" : replayOf(await solution(inputs));
  const recorded = { of: checksumOf(assignment.solution), sketch, results };
  const stripped = { ...assignment, solution: "", recorded };

  const standIn = solutionOf(stripped, host, options);
  if ((await standIn(inputs)).problem) return undefined;
  try {
    return (await judge(checkOf(stripped), solution, standIn)).failure ? undefined : stripped;
  } catch (error) {
    if (error instanceof StudentError) return undefined;
    throw error;
  }
}

function probeOf({ name, args }: ExampleCall): { call: string; args: unknown[] } {
  return { call: name, args };
}

function asJson(value: unknown): unknown {
  const plain = (_: string, item: unknown): unknown =>
    typeof item === "bigint" ? Number(item) : item instanceof Map ? Object.fromEntries(item) : item;
  return JSON.parse(JSON.stringify(value ?? null, plain));
}
