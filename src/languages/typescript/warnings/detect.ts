import type * as ES from "estree";
import type { MessageKey } from "../../../messages/message.ts";
import type { Warning } from "../../../trace/trace.ts";
import { CheckInserter, type RuntimeCheck } from "../compiler/runtime-checks.ts";
import { copyTree, keyName, placeFinder } from "../compiler/syntax.ts";
import { Code } from "./analysis/code.ts";
import { globalCalledBy, isCallee } from "./analysis/shapes.ts";
import { findWithinBudget, type Range } from "./analysis/tree.ts";
import { comparedArrays, soughtArrays } from "./array-equality.ts";
import {
  keywordArguments,
  missingArgument,
  neverCalled,
  pythonArguments,
  returnInForEach,
  sorting,
  storedUncalled,
  uncalled,
  unspreadArray,
} from "./calls.ts";
import { bareAlternative, emptyAsFalse, storedInCondition } from "./conditions.ts";
import type { Detector, Finding } from "./finding.ts";
import { floorDivision } from "./floor-division.ts";
import { forIn, inAsSearch } from "./in-keyword.ts";
import { indexes, takenFromEmpty } from "./indexes.ts";
import { joinedLines, misplacedBrace, missingBraces, valueBelowReturn } from "./layout.ts";
import { filledWithOne, repeatedRow, skippedPlaces } from "./new-arrays.ts";
import {
  caretAsPower,
  chainedComparison,
  joinedWithPlus,
  negativeRemainder,
  repeatedWithStar,
} from "./operators.ts";
import { pythonMethods } from "./python-names.ts";
import { forgottenMarks, unusedValue } from "./recursion.ts";
import { isMadeForEachRun } from "./sketch-names.ts";
import { tuples, unpackingDeclarations, unpackingStatements } from "./tuples.ts";
import { answerSeparators, textAsNumber } from "./typed-text.ts";
import { unknownMembers, unknownNames } from "./unknown-names.ts";
import { changedConstant, secondVariable, sharedCounter } from "./variables.ts";

/** These find code that parses as something quite different, so other warnings there are dropped. */
const OVERRIDING_DETECTORS: Detector[] = [
  joinedLines,
  unpackingStatements,
  inAsSearch,
  storedInCondition,
  keywordArguments,
];

/** Of two findings in one place, the one whose detector comes first is reported. */
const DETECTORS: Detector[] = [
  ...[
    misplacedBrace,
    tuples,
    unpackingDeclarations,
    floorDivision,
    missingBraces,
    valueBelowReturn,
  ],
  ...[comparedArrays, soughtArrays, forIn, filledWithOne, repeatedRow, skippedPlaces],
  ...[negativeRemainder, caretAsPower, chainedComparison, repeatedWithStar, joinedWithPlus],
  ...[emptyAsFalse, bareAlternative, sharedCounter, secondVariable, changedConstant],
  ...[uncalled, storedUncalled, neverCalled, returnInForEach, pythonArguments, unspreadArray],
  ...[missingArgument, unusedValue, forgottenMarks, sorting, textAsNumber],
  ...[indexes, takenFromEmpty, pythonMethods, unknownNames, unknownMembers],
];

/** A warning that the syntax tree alone justifies, with no run-time check. */
export interface StaticWarning extends Pick<Finding, "isOnlyExplanation" | "isOnlyIfBlank"> {
  warning: Warning;
  /** The run-time errors that it explains better, and where they would be. */
  explains: { range: Range; errors: MessageKey[]; name?: string };
}

export interface Detected {
  staticWarnings: StaticWarning[];
  runtimeChecks: RuntimeCheck[];
  inserter: CheckInserter;
  onlyCallsBuiltins: boolean;
}

export function detectMistakes(source: string, tree: ES.Program): Detected {
  const code = new Code(source, copyTree(tree));
  const placeAt = placeFinder(source);
  const found: Detected = {
    staticWarnings: [],
    runtimeChecks: [],
    inserter: new CheckInserter(),
    onlyCallsBuiltins: isOnlyCallingBuiltins(code),
  };
  // A run-time check would trigger a proxy's handlers.
  const canCheck = !code.globals.some(({ name }) => name === "Proxy");

  for (const { at, message, fix, when, explains, ...conditions } of detect(code)) {
    const warning: Warning = { message, place: placeAt(...rangeOf(at)), ...(fix && { fix }) };
    if (!when) {
      const { node, ...errors } = explains ?? { node: code.program, errors: [] };
      const explained = { ...errors, range: node.range! };
      found.staticWarnings.push({ warning, explains: explained, ...conditions });
    } else if (canCheck) {
      const { node, ...test } = when;
      found.inserter.add(node, {
        test: when.test,
        id: found.runtimeChecks.push({ ...test, warning }) - 1,
      });
    }
  }
  for (const [node, separator] of findWithinBudget(() => answerSeparators(code)))
    found.inserter.add(node, { separator });
  return found;
}

function detect(code: Code): Finding[] {
  const overriding = OVERRIDING_DETECTORS.flatMap((detector) => attempt(detector, code));
  const covered = new Uint8Array(code.source.length);
  for (const { at, when } of overriding) if (!when) covered.fill(1, ...rangeOf(at));
  const isCovered = ({ at }: Finding): boolean => covered[rangeOf(at)[1] - 1] === 1;
  const others = DETECTORS.flatMap((detector) => attempt(detector, code));
  return [...overriding, ...others.filter((finding) => !isCovered(finding))].filter(
    ({ at }) => Array.isArray(at) || !isExperiment(code, at),
  );
}

/** A fault in a detector may cost a student a warning, but never the run. */
function attempt(detector: Detector, code: Code): Finding[] {
  try {
    return findWithinBudget(() => detector(code));
  } catch (error) {
    if (import.meta.env?.DEV) throw error;
    return [];
  }
}

function rangeOf(at: Finding["at"]): Range {
  return Array.isArray(at) ? at : at.range!;
}

/** `print("a === b", a === b)` is an experiment to see what the code does, and no mistake. */
function isExperiment(code: Code, node: ES.Node): boolean {
  const call = code.parentOf(node);
  if (call.type !== "CallExpression" || node.type === "Identifier") return false;
  const [label] = call.arguments;
  if (!/^(print|console\.log)$/.test(globalCalledBy(code, call))) return false;
  return (
    label?.type === "Literal" && label !== node && String(label.value).includes(code.text(node))
  );
}

const REFLECTION = /[pP]rototype|__proto__|constructor|Descriptor|Reflect|Function|globalThis/;

/**
 * Whether a sketch only calls the built-ins, and so does not change them or look through the
 * globals. A sketch that hides such a change from this test can affect only its own later runs.
 */
function isOnlyCallingBuiltins(code: Code): boolean {
  function isHarmless(id: ES.Identifier): boolean {
    if (isCallee(code, id) || isMadeForEachRun(id.name)) return true;
    if (/^(undefined|NaN|Infinity)$/.test(id.name)) return true;
    const user = code.parentOf(id);
    if (user.type !== "MemberExpression" || user.object !== id) return false;
    const isConstant = /^[A-Z][A-Z\d_]*$/.test(keyName(user) ?? "");
    return isCallee(code, user) || (isConstant && !code.isStoredIn(user) && !code.isUpdated(user));
  }

  return !REFLECTION.test(code.source) && code.globals.every(isHarmless);
}
