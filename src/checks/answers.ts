// Judges a function by what it returns, and by how it recurses.
import { spellNames } from "../languages/spelling.ts";
import { message } from "../messages/message.ts";
import { shorten, type Text } from "../messages/text.ts";
import type { CallSummary, Problem } from "../trace/trace.ts";
import { describeValue } from "../turtle/describe.ts";
import type { Tools } from "./check.ts";
import type { Run } from "./run.ts";
import type { Case } from "./verdict.ts";

const LONGEST_SHOWN = 60;
const ENDLESS = /^limit\.(depth|stack|\w+InRecursion)/;

export interface Examples {
  /** The function, as TypeScript spells it. */
  name: string;
  /** The arguments of each call, and its right result. Put the simplest first. */
  cases: [args: unknown[], expected: unknown][];
  /** Values for the sketch's own run, which it need not read: small ones let a wrong function be probed. */
  inputs?: Case;
}

/** What came of one call. */
export interface Answer {
  /** Such as `factorial(3)`, in the sketch's language. */
  call: string;
  args: unknown[];
  expected: unknown;
  /** `undefined` also for Python's `None`, and if it did not return. */
  value: unknown;
  /** "endless" is a recursion that never stopped, and "slow" is any other limit. */
  outcome: "right" | "wrong" | "endless" | "slow" | "crashed";
  calls: CallSummary;
  run: Run;
}

/**
 * Fails at the first call that does not return the right result. `explain` may give better words for
 * it than ours. Answers after one that met a limit say nothing, since the run had stopped.
 */
export async function checkAnswers(
  { attempt }: Tools,
  { name, cases, inputs }: Examples,
  explain?: (fault: Answer, all: Answer[]) => Text | undefined,
): Promise<Answer[]> {
  const run = await attempt(
    inputs,
    cases.map(([args]) => ({ call: name, args })),
  );
  const { problem: ownProblem, readings, status } = run.trace;
  if (status === "needs-input") run.fail(message("check.asksForInput"));
  if (ownProblem && !isEndless(run)) run.checkFinished();
  if (readings[0] && "missing" in readings[0]) void run.values;

  const answers = cases.map(([args, expected], i): Answer => {
    const reading = readings[i];
    const problem = ownProblem ?? ("problem" in reading ? reading.problem : undefined);
    const value = problem ? undefined : (run.optionalValues[i] ?? undefined);
    const outcome = problem ? outcomeOf(problem) : isSame(value, expected) ? "right" : "wrong";
    const call = `${spellNames(run.language, name)}(${args.map((each) => show(run, each)).join(", ")})`;
    return { call, args, expected, value, outcome, calls: run.probeCalls[i], run };
  });
  const fault = answers.find(({ outcome }) => outcome !== "right");
  if (!fault) return answers;

  // The sketch's own call may be what never ended, and then no case is to blame.
  const words = ownProblem ? undefined : explain?.(fault, answers);
  if (words) run.fail(words);
  if (ownProblem) run.checkFinished();
  if (fault.outcome !== "wrong") void run.values;
  const values = { call: fault.call, expected: show(run, fault.expected) };
  if (fault.value === undefined) return run.fail(message("check.returnsNothing", values));
  return run.fail(message("check.wrongResult", { ...values, value: show(run, fault.value) }));
}

/** Whether a run was stopped in a recursion that never ended. */
export function isEndless({ trace }: Run): boolean {
  return !!trace.problem && outcomeOf(trace.problem) === "endless";
}

/**
 * Fails unless a larger problem takes the recursion deeper than a smaller one. That tells recursion
 * which does the work from a token call beside a loop. The depths come from `calls` or `probeCalls`.
 */
export function checkDeepens(run: Run, smaller: CallSummary, larger: CallSummary): void {
  if (larger.depth <= smaller.depth) run.fail(message("check.shallowRecursion"));
}

function outcomeOf({ message: { key } }: Problem): Answer["outcome"] {
  return ENDLESS.test(key) ? "endless" : key.startsWith("limit.") ? "slow" : "crashed";
}

/** Alike as either language would write them: a tuple is a list, and a dict is an object or a Map. */
function isSame(value: unknown, expected: unknown): boolean {
  if (typeof value === "bigint" && typeof expected === "bigint") return value === expected;
  if (isNumber(value) && isNumber(expected)) return isClose(Number(value), Number(expected));
  if (!(value && expected && typeof value === "object" && typeof expected === "object"))
    return (value ?? null) === (expected ?? null);
  const [[kind, items], [wantedKind, wanted]] = [value, expected].map(itemsOf);
  return (
    kind === wantedKind &&
    items.length === wanted.length &&
    wanted.every((item, i) =>
      kind === "list" ? isSame(items[i], item) : items.some((each) => isSame(each, item)),
    )
  );
}

function isNumber(value: unknown): boolean {
  return typeof value === "number" || typeof value === "bigint";
}

/** Right answers that add or multiply in another order differ in their last digits. */
function isClose(value: number, expected: number): boolean {
  if ([value, expected].every(Number.isSafeInteger) || !Number.isFinite(expected))
    return Object.is(value + 0, expected + 0);
  return Math.abs(value - expected) <= Math.max(1e-12, 1e-12 * Math.abs(expected));
}

function itemsOf(value: object): [kind: "list" | "set" | "table", items: unknown[]] {
  if (Array.isArray(value)) return ["list", value];
  if (value instanceof Set) return ["set", [...value]];
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return ["table", entries.map(([key, item]) => [String(key), item])];
}

function show(run: Run, value: unknown): string {
  function write(item: unknown, depth: number): string {
    if (typeof item === "bigint") return String(item);
    if (!item || typeof item !== "object" || depth >= 3) return describeValue(item);
    const [kind, items] = itemsOf(item);
    const parts = items
      .slice(0, LONGEST_SHOWN)
      .map((each) =>
        kind === "table"
          ? (each as unknown[]).map((part) => write(part, depth + 1)).join(": ")
          : write(each, depth + 1),
      );
    return kind === "list" ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
  }
  return spellNames(run.language, shorten(write(value, 0), LONGEST_SHOWN));
}
