// Makes the run-time checks that the compiler inserted, and collects their warnings.
import { unmetered } from "../../../../engine/meter.ts";
import type { MessageKey } from "../../../../messages/message.ts";
import type { Problem, Warning } from "../../../../trace/trace.ts";
import type { Hooks } from "../../compiler/program.ts";
import type { RuntimeCheck, TestName } from "../../compiler/runtime-checks.ts";
import { withOwnBuiltins } from "../realm.ts";
import { equalArrays, hasEqualArray, renewComparisons } from "./equal-arrays.ts";
import { read, readAsZero, store, storeInRow, update } from "./indexes.ts";
import { member } from "./members.ts";
import { isArray, renewSortedItems, VALUE_TESTS, type Test, type TestResult } from "./values.ts";

const TESTS: Record<TestName, Test> = {
  ...VALUE_TESTS,
  ...{ read, readAsZero, store, storeInRow, update, member, equalArrays, hasEqualArray },
};

/** The errors that follow from a missing item or method. */
const CRASHES: MessageKey[] = ["run.noObject", "run.notAList", "run.notAFunction", "run.badCall"];

export interface RuntimeChecker {
  hooks: Pick<
    Hooks,
    "checkValue" | "checkOperands" | "secondOperand" | "checkItem" | "normaliseAnswer"
  >;
  warnings(): Warning[];
  /** Replaces an error's message with the warning of the check that predicted it, if one did. */
  explain(problem: Problem): Problem;
  /** The sketch has caught the error, so it was expected. */
  forgetCrash(): void;
}

/** Operands that pass every test. Skipping the tests for them keeps tight loops fast. */
function isOrdinary(first: unknown, second: unknown): boolean {
  if (typeof second !== "number") return false;
  return typeof first === "number" ? first >= 0 : isArray(first) && first[second] !== undefined;
}

export function createRuntimeChecker(checks: RuntimeCheck[]): RuntimeChecker {
  renewComparisons();
  renewSortedItems();
  /** A check's test is removed once its result is final, so that it costs no more time. */
  const tests: (Test | undefined)[] = checks.map(({ test }) => TESTS[test]);
  const warnings: (Warning | undefined)[] = checks.map(() => undefined);
  let crash: Warning | undefined;
  let heldOperand: unknown;

  function examine(id: number, first: unknown, second?: unknown): void {
    const test = tests[id];
    const result = test !== undefined && test(first, second, checks[id]);
    if (result !== false) note(id, result);
  }

  function note(id: number, result: Exclude<TestResult, false>): void {
    const { warning, isFatal, test } = checks[id];
    if (result === "correct") {
      tests[id] = warnings[id] = undefined;
      return;
    }
    const found = result === true ? warning : { ...warning, ...result };
    if (isFatal) crash = found;
    else warnings[id] ??= found;
    // A later comparison may yet show that these arrays are compared by identity on purpose.
    if (test !== "equalArrays" && (!isFatal || test === "member")) tests[id] = undefined;
  }

  return {
    hooks: {
      checkValue(id: number, value: unknown): unknown {
        examine(id, value);
        return value;
      },
      // `a === b` runs as `checkOperands(id, a, b) === secondOperand()`, which leaves the operator to the engine.
      checkOperands(id: number, first: unknown, second: unknown): unknown {
        if (!isOrdinary(first, second)) examine(id, first, second);
        heldOperand = second;
        return first;
      },
      secondOperand: (): unknown => heldOperand,
      checkItem(id: number, list: Record<number, unknown>, index: number): unknown {
        const value = list[index];
        if (value === undefined) examine(id, list, index);
        return value;
      },
      normaliseAnswer,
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

const CELL = /^(-?\d+)(?:\s*[,、]\s*|\s+)(-?\d+)$/;

/** Spells an answer that is two whole numbers with the separator that the sketch will split it at. */
function normaliseAnswer(answer: string, separator: string): string {
  const cell = unmetered(() => withOwnBuiltins(() => CELL.exec(answer.normalize("NFKC").trim())));
  return cell ? cell[1] + separator + cell[2] : answer;
}
