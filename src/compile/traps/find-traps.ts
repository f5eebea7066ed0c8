import type * as ES from "estree";
import type { MessageKey } from "../../messages/message.ts";
import type { Warning } from "../../trace/trace.ts";
import type { Sentry } from "../program.ts";
import { Posts } from "../sentries.ts";
import { placeFinder } from "../syntax.ts";
import { copyTree } from "../walk.ts";
import { Code } from "./analysis/code.ts";
import { findWithinReason } from "./analysis/effort.ts";
import { onlyCallsBuiltins } from "./analysis/reach.ts";
import { globalCalledBy } from "./analysis/shapes.ts";
import type { Range } from "./analysis/tree.ts";
import { caretAsPower, chainedComparison, negativeRemainder } from "./arithmetic.ts";
import { comparedArrays, soughtArrays } from "./array-equality.ts";
import {
  keywordArguments,
  pythonArguments,
  returnInForEach,
  uncalled,
  unspreadArray,
} from "./calls.ts";
import { answerSeparators } from "./cell-answers.ts";
import { comparedInVain, emptyAsFalse, storedInCondition } from "./conditions.ts";
import { skippedPlaces } from "./empty-places.ts";
import { floorDivision } from "./floor-division.ts";
import { forIn, inAsSearch } from "./in-keyword.ts";
import { indexes, takenFromEmpty } from "./indexes.ts";
import { joinedLines, missingBraces, valueBelowReturn } from "./layout.ts";
import { joinedWithPlus, repeatedWithStar } from "./list-operators.ts";
import { pythonMethods } from "./python-names.ts";
import { filledWithOne, repeatedRow } from "./shared-rows.ts";
import { sorting } from "./sorting.ts";
import type { Detector, Trap } from "./trap.ts";
import { tuples, unpackingDeclarations, unpackingStatements } from "./tuples.ts";
import { textAsNumber } from "./typed-text.ts";
import { unknownMembers, unknownNames } from "./unknown-names.ts";
import { changedConstant, secondVariable, sharedCounter } from "./variables.ts";

/** Each of these makes nonsense of the code that it is about, so nothing else is said of that. */
const MISREADINGS: Detector[] = [
  joinedLines,
  unpackingStatements,
  inAsSearch,
  storedInCondition,
  keywordArguments,
];

/** Where the tree shows two traps in one place, the earlier one speaks. */
const DETECTORS: Detector[] = [
  ...[tuples, unpackingDeclarations, floorDivision, missingBraces, valueBelowReturn],
  ...[comparedArrays, soughtArrays, forIn, filledWithOne, repeatedRow, skippedPlaces],
  ...[negativeRemainder, caretAsPower, chainedComparison, repeatedWithStar, joinedWithPlus],
  ...[emptyAsFalse, comparedInVain, sharedCounter, secondVariable, changedConstant],
  ...[uncalled, returnInForEach, pythonArguments, unspreadArray, sorting, textAsNumber],
  ...[indexes, takenFromEmpty, pythonMethods, unknownNames, unknownMembers],
];

/** What the syntax tree alone shows to be wrong. */
export interface Advice {
  warning: Warning;
  /** The errors that it is the better account of, and where they would be. */
  explains?: { range: Range; errors: MessageKey[]; name?: string };
  isOnlyExplanation?: boolean;
}

export interface Traps {
  advice: Advice[];
  sentries: Sentry[];
  posts: Posts;
  keepsToItself: boolean;
}

export function findTraps(source: string, tree: ES.Program): Traps {
  const code = new Code(source, copyTree(tree));
  const placeAt = placeFinder(source);
  const found: Traps = {
    advice: [],
    sentries: [],
    posts: new Posts(),
    keepsToItself: onlyCallsBuiltins(code),
  };
  // A proxy would notice a sentry looking at it.
  const canWatch = !code.globals.some(({ name }) => name === "Proxy");

  for (const { at, message, fix, when, explains, isOnlyExplanation } of detect(code)) {
    const warning: Warning = { message, place: placeAt(...rangeOf(at)), ...(fix && { fix }) };
    if (!when) {
      const explained = explains && {
        range: explains.node.range!,
        errors: explains.errors,
        name: explains.name,
      };
      found.advice.push({ warning, explains: explained, isOnlyExplanation });
    } else if (canWatch) {
      const { node, ...test } = when;
      found.posts.add(node, { test: when.test, id: found.sentries.push({ ...test, warning }) - 1 });
    }
  }
  for (const [node, separator] of findWithinReason(() => answerSeparators(code)))
    found.posts.add(node, { separator });
  return found;
}

function detect(code: Code): Trap[] {
  const misreadings = MISREADINGS.flatMap((detector) => attempt(detector, code));
  const misreadCharacters = new Uint8Array(code.source.length);
  for (const { at, when } of misreadings) if (!when) misreadCharacters.fill(1, ...rangeOf(at));
  const isMisread = ({ at }: Trap): boolean => misreadCharacters[rangeOf(at)[1] - 1] === 1;
  const others = DETECTORS.flatMap((detector) => attempt(detector, code));
  return [...misreadings, ...others.filter((trap) => !isMisread(trap))].filter(
    ({ at }) => Array.isArray(at) || !isExperiment(code, at),
  );
}

/** A fault in a detector may cost a student a warning, but never the run. */
function attempt(detector: Detector, code: Code): Trap[] {
  try {
    return findWithinReason(() => detector(code));
  } catch (error) {
    if (import.meta.env?.DEV) throw error;
    return [];
  }
}

function rangeOf(at: Trap["at"]): Range {
  return Array.isArray(at) ? at : at.range!;
}

/** `print("a === b", a === b)` asks what the code does, and its answer is the lesson. */
function isExperiment(code: Code, node: ES.Node): boolean {
  const call = code.parentOf(node);
  if (call.type !== "CallExpression" || node.type === "Identifier") return false;
  const [label] = call.arguments;
  if (!/^(print|console\.log)$/.test(globalCalledBy(code, call))) return false;
  return (
    label?.type === "Literal" && label !== node && String(label.value).includes(code.text(node))
  );
}
