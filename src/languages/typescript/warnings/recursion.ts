// Mistakes that are typical of a first recursive function.
import type * as ES from "estree";
import { message, type MessageKey } from "../../../messages/message.ts";
import { isFunction, type FunctionNode } from "../compiler/syntax.ts";
import type { Code } from "./analysis/code.ts";
import { kindOf } from "./analysis/kinds.ts";
import { nameOf, ownFunction } from "./analysis/origins.ts";
import {
  callOn,
  globalCalledBy,
  isCallee,
  isCondition,
  isPure,
  methodOf,
} from "./analysis/shapes.ts";
import { contains } from "./analysis/tree.ts";
import { isFilled } from "./analysis/usage.ts";
import { add, rewrite, type Finding } from "./finding.ts";

/** Built-ins that give a new value and change nothing. */
const PURE_GLOBALS = /^(Math\.(?!random)\w+|Number|String|parseInt|parseFloat)$/;
const PURE_METHODS = /^(trim|toUpperCase|toLowerCase|concat|slice|toSorted|toReversed)$/;

/** A statement that only computes a value: `n * fact(n - 1);`, `found === true;`, `size / 2;`. */
export function* unusedValue(code: Code): Iterable<Finding> {
  for (const statement of code.all("ExpressionStatement")) {
    const node = statement.expression;
    const owner = code.functionAround(node);
    // A value on the line below `return` has a warning of its own.
    const [from] = statement.range!;
    const isBelowReturn = /\breturn\s*$/.test(code.source.slice(Math.max(0, from - 80), from));
    if (isBelowReturn || ("directive" in statement && statement.directive)) continue;
    const isCalculation =
      node.type === "BinaryExpression" ||
      PURE_GLOBALS.test(globalCalledBy(code, node)) ||
      PURE_METHODS.test(methodOf(code, node));
    const isValue = isCalculation || isPure(node) || (!!owner && isAnswer(code, owner, node));
    if (isValue && owner && isLastIn(code, owner, statement) && isResultUsed(code, owner)) {
      const fix = add(from, "return ");
      yield { at: node, message: message("warning.missingReturn"), fix };
    } else if (node.type === "BinaryExpression" && /^===?$/.test(node.operator)) {
      if (node.left.type !== "Identifier" && node.left.type !== "MemberExpression") continue;
      const sign = code.source.indexOf("=", code.outerRange(node.left)[1]);
      const fix = rewrite([sign, sign + node.operator.length], "=");
      yield { at: node, message: message("warning.comparedInVain"), fix };
    } else if (isCalculation) {
      yield { at: node, message: message("warning.unusedValue") };
    }
  }
}

/** Whether a call or a choice is there for its value, judging by what else the function gives. */
function isAnswer(code: Code, owner: FunctionNode, node: ES.Node): boolean {
  if (node.type === "LogicalExpression") return isAnswer(code, owner, node.right);
  if (node.type === "ConditionalExpression")
    return [node.consequent, node.alternate].some(
      (each) => isPure(each) && !/^(null|undefined)$/.test(code.text(each)),
    );
  const isOwnCall = node.type === "CallExpression" && ownFunction(code, node.callee) === owner;
  return isOwnCall && code.returnsOf(owner).some(({ argument }) => argument);
}

/** Whether the function ends as soon as this statement has run. */
function isLastIn(code: Code, owner: FunctionNode, statement: ES.Node): boolean {
  const outer = code.parentOf(statement);
  if (outer === owner) return true;
  const isBranch = outer.type === "BlockStatement" || outer.type === "IfStatement";
  return isBranch && !code.statementsAfter(statement, 1)[0] && isLastIn(code, owner, outer);
}

function isResultUsed(code: Code, owner: FunctionNode): boolean {
  const holder = code.parentOf(owner);
  if (/^(map|filter|some|every|find|findIndex|reduce|sort)$/.test(methodOf(code, holder)))
    return true;
  const mentions = nameOf(code, owner)?.reads;
  if (!mentions) return false;
  // A function that the sketch never calls is there for a check, which wants its result.
  if (mentions.every((mention) => contains(owner, mention))) return true;
  return mentions.some((mention) => {
    const user = code.parentOf(code.parentOf(mention));
    return isCallee(code, mention) && !/^(ExpressionStatement|Arrow)/.test(user.type);
  });
}

/**
 * A `visited` that each call, or each round of a loop, makes anew. Correct code does that too, as
 * when it skips repeated choices, so this only explains a run that never ended.
 */
export function* forgottenMarks(code: Code): Iterable<Finding> {
  for (const { name, reads, writes } of code.bindings) {
    for (const write of writes) {
      const store = code.parentOf(write);
      const made = ("init" in store && store.init) || ("right" in store && store.right);
      if (!made || !/^(array|setOrMap|object)$/.test(kindOf(code, made) ?? "")) continue;
      const repeater = code.closest(write, (node) => isFunction(node) || /While/.test(node.type));
      if (!repeater) continue;
      const uses = reads.filter((read) => contains(repeater, read));
      const isMarked = uses.some((use) => isFilled(code, use));
      if (!isMarked || !uses.some((use) => isConsulted(code, use))) continue;
      const errors = isFunction(repeater) ? ENDLESS_RECURSION : ENDLESS_LOOP;
      if (isFunction(repeater) && !startsAfresh(code, repeater, write, uses)) continue;
      yield {
        at: write,
        message: message("warning.forgottenMarks", { name }),
        explains: { node: repeater, errors },
        isOnlyExplanation: true,
      };
    }
  }
}

const ENDLESS_LOOP: MessageKey[] = ["limit.steps", "limit.memory", "limit.marks"];
const ENDLESS_RECURSION: MessageKey[] = [
  "limit.depth",
  "limit.depthWithoutBoard",
  "limit.memory",
  "limit.marksInRecursion",
  "limit.printingInRecursion",
];

/** Whether the function calls itself without passing the variable on. */
function startsAfresh(code: Code, owner: FunctionNode, write: ES.Node, uses: ES.Node[]): boolean {
  const calls = nameOf(code, owner)?.reads.filter((mention) => contains(owner, mention)) ?? [];
  const isConditional = code.closest(write, (node) => node === owner || "test" in node) !== owner;
  const passesOn = (call: ES.Node): boolean =>
    uses.some((use) => contains(code.parentOf(call), use));
  return !isConditional && !calls.every(passesOn);
}

/** Whether a condition looks something up in the variable. */
function isConsulted(code: Code, node: ES.Node): boolean {
  const user = callOn(code, node, /^(has|includes|get)$/) ?? code.parentOf(node);
  const isLookup =
    user.type === "MemberExpression" ? user.computed : user.type === "CallExpression";
  if (!isLookup && user.type !== "BinaryExpression") return false;
  return isCondition(code, user) || isConsulted(code, user);
}
