// Runs the sentries that the compiler posted where only a value can tell a trap from correct code.
import type { Hooks, Sentry, SentryTest } from "../../compile/program.ts";
import type { MessageKey } from "../../messages/message.ts";
import type { Problem, Warning } from "../../trace/trace.ts";
import { respell } from "./cell-answer.ts";
import { isArray, type Finding, type Test } from "./finding.ts";
import { read, readNought, store, storeInRow, update } from "./indexes.ts";
import { member } from "./members.ts";
import { renewComparisons, twinInside, twins } from "./twins.ts";
import { renewSortedItems, VALUE_TESTS } from "./values.ts";

const TESTS: Record<SentryTest, Test> = {
  ...VALUE_TESTS,
  ...{ read, readNought, store, storeInRow, update, member, twins, twinInside },
};

/** The errors that follow from a missing item or method. */
const CRASHES: MessageKey[] = ["run.noObject", "run.notAList", "run.notAFunction"];

export interface Lookout {
  hooks: Pick<Hooks, "look" | "both" | "second" | "item" | "respell">;
  warnings(): Warning[];
  /** Puts an error in the words of the sentry that saw it coming, if one did. */
  explain(problem: Problem): Problem;
  /** The sketch has caught the error, so it was expected. */
  forgetCrash(): void;
}

/** The usual operands, which no test objects to. Knowing them at once keeps tight loops fast. */
function isOrdinary(first: unknown, second: unknown): boolean {
  if (typeof second !== "number") return false;
  return typeof first === "number" ? first >= 0 : isArray(first) && first[second] !== undefined;
}

export function createLookout(sentries: Sentry[]): Lookout {
  renewComparisons();
  renewSortedItems();
  /** A sentry's test is taken away once there is nothing more to learn from it. */
  const tests: (Test | undefined)[] = sentries.map(({ test }) => TESTS[test]);
  const warnings: (Warning | undefined)[] = sentries.map(() => undefined);
  let crash: Warning | undefined;
  let heldOperand: unknown;

  function examine(id: number, first: unknown, second?: unknown): void {
    const test = tests[id];
    const finding = test !== undefined && test(first, second, sentries[id]);
    if (finding !== false) note(id, finding);
  }

  function note(id: number, finding: Exclude<Finding, false>): void {
    const { warning, isFatal, test } = sentries[id];
    if (finding === "innocent") {
      tests[id] = warnings[id] = undefined;
      return;
    }
    const found = finding === true ? warning : { ...warning, ...finding };
    if (isFatal) crash = found;
    else warnings[id] ??= found;
    // A later comparison may yet show that these arrays are compared by identity on purpose.
    if (test !== "twins" && (!isFatal || test === "member")) tests[id] = undefined;
  }

  return {
    hooks: {
      look(id: number, value: unknown): unknown {
        examine(id, value);
        return value;
      },
      // `a === b` runs as `both(id, a, b) === second()`, which leaves the operator to the engine.
      both(id: number, first: unknown, second: unknown): unknown {
        if (!isOrdinary(first, second)) examine(id, first, second);
        heldOperand = second;
        return first;
      },
      second: (): unknown => heldOperand,
      item(id: number, list: Record<number, unknown>, index: number): unknown {
        const value = list[index];
        if (value === undefined) examine(id, list, index);
        return value;
      },
      respell,
    },
    warnings: () => warnings.filter((warning) => !!warning),
    explain(problem) {
      const seen = CRASHES.includes(problem.message.key) ? crash : undefined;
      crash = undefined;
      return seen ? { ...seen, place: problem.place ?? seen.place } : problem;
    },
    forgetCrash: () => void (crash = undefined),
  };
}
