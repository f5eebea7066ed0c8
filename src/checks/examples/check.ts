// The check of an exercise that has no check.ts.
import type { Probe } from "../../engine/request.ts";
import { goalMessages } from "../../messages/catalogue/goals.ts";
import { message, StudentError } from "../../messages/message.ts";
import { fill } from "../../messages/text.ts";
import type { CallSummary } from "../../trace/trace.ts";
import { checkAnswers, checkDeepens } from "../answers.ts";
import type { Check, Goal, Tools } from "../check.ts";
import { samePictureCheck } from "../picture/check.ts";
import type { Run } from "../run.ts";
import type { Case } from "../verdict.ts";

const SPARE_ANSWERS = Array<string>(10).fill("1");

export interface ExampleCall {
  name: string;
  args: unknown[];
  /** Without it, the solution's is right. */
  result?: unknown;
}

export interface ExampleList {
  calls: ExampleCall[];
  /** The functions whose answers must come from recursion. "" asks for any one of them. */
  recursive: string[];
}

/** Judges by the examples' results or, if there are none, by the picture or the printed lines. */
export function examplesCheck({ calls, recursive }: ExampleList, inputs: Case = {}): Check {
  const names = [...new Set(calls.map(({ name }) => name))];
  const callsOf = (name: string): ExampleCall[] => calls.filter((each) => each.name === name);

  /** The sketch's name for a function, and a run that makes each of its example calls. */
  async function probe(tool: Tools["attempt"], written: string): Promise<[string, Run]> {
    async function probeWith(given: Case): Promise<[string, Run]> {
      const name = await findName(tool, written, given);
      const probes = callsOf(written).map(({ args }): Probe => ({ call: name, args }));
      return [name, await tool(given, probes)];
    }
    const first = await probeWith(inputs);
    if (first[1].status !== "needs-input") return first;
    // A student may try their function out with `input()`, which must not keep it from being judged.
    const again = await probeWith({
      ...inputs,
      answers: [...(inputs.answers ?? []), ...SPARE_ANSWERS],
    });
    return again[1].status === "done" ? again : first;
  }

  const resultsGoal = (written: string): Goal => ({
    title: titleOf("goal.rightResults", written),
    async test(tools) {
      const [, solution] = await probe(tools.reference, written);
      const wanted = callsOf(written).map(({ result }, i) =>
        result === undefined ? (solution.values[i] ?? undefined) : result,
      );
      // Any sketch would pass, whatever it printed or drew.
      if (wanted.every((result) => result === undefined))
        throw new StudentError("examples.noResult", { name: written });
      const [name, run] = await probe(tools.attempt, written);
      const cases = callsOf(written).map(({ args }, i): [unknown[], unknown] => [args, wanted[i]]);
      await checkAnswers(tools, { name, cases, inputs: run.inputs });
    },
  });

  const recursionGoal = (required: string): Goal => ({
    title: titleOf(required ? "goal.usesRecursion" : "goal.anyRecursion", required),
    async test({ attempt, reference }) {
      const candidates = required ? [required] : names;
      if (candidates.length === 0) return void (await attempt(inputs)).checkRecursion();
      const tried = [];
      for (const written of candidates) {
        const [name, run] = await probe(attempt, written);
        if (run.usesRecursion(name))
          return checkDoesWork(run, (await probe(reference, written))[1]);
        tried.push({ name, run });
      }
      tried[0].run.checkRecursion(tried[0].name);
    },
  });

  return {
    manyRightDrawings: calls.length > 0,
    goals: [
      ...(calls.length > 0 ? names.map(resultsGoal) : samePictureCheck([inputs]).goals),
      ...[...new Set(recursive)].map(recursionGoal),
    ],
  };
}

function titleOf(key: keyof typeof goalMessages, name: string): Goal["title"] {
  const { en, zh } = goalMessages[key];
  return { en: fill(en, { name }), zh: fill(zh, { name }) };
}

/** A probe for `countPaths` finds Python's `count_paths`. This lets the opposite hold too. */
async function findName(tool: Tools["attempt"], written: string, inputs: Case): Promise<string> {
  const camelCase = written.replace(/(?<=[a-z\d])_([a-z])/g, (_, first) => first.toUpperCase());
  if (camelCase === written) return written;
  const [reading] = (await tool(inputs, [{ read: camelCase }])).trace.readings;
  return reading && !("missing" in reading) ? camelCase : written;
}

/** Refuses a recursion that stays as deep for every example where the solution's grows. */
function checkDoesWork(run: Run, solution: Run): void {
  const byDepth = (calls: CallSummary[]): CallSummary[] => calls.sort((a, b) => a.depth - b.depth);
  const wanted = byDepth(solution.probeCalls).map(({ depth }) => depth);
  // With less of a spread, a recursion that halves its problem might not get any deeper.
  if (wanted.length < 2 || wanted.at(-1)! < 2 * wanted[0] + 2) return;
  // The sketch's own run may have filled a memo, and left little for the examples to do.
  const deepest = byDepth([...run.probeCalls, run.calls]).at(-1)!;
  checkDeepens(run, byDepth(run.probeCalls)[0], deepest);
  // One call of the base case beside a loop is deeper than the base case itself, and no more.
  if (wanted.at(-1)! >= 8 && deepest.depth <= 2) run.fail(message("check.shallowRecursion"));
}
