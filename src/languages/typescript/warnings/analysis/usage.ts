// What would happen as a result of a value being `undefined`, judging by what the sketch does with it.
import type * as ES from "estree";
import type { Code } from "./code.ts";
import { holdersOf, patternFilledBy } from "./flow.ts";
import { MOST_FOLLOWED } from "./origins.ts";
import {
  ARITHMETIC,
  callOn,
  globalCalledBy,
  isCondition,
  methodOf,
  otherOperand,
} from "./shapes.ts";
import { contains, ITEMS_PER_UNIT, spend } from "./tree.ts";

/** Whether the very next thing that happens to `undefined` here is an error. */
export function crashesIfMissing(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (user.type === "MemberExpression") return user.object === node && !user.optional;
  if (user.type === "ForOfStatement") return user.right === node;
  if (user.type === "SpreadElement") return code.parentOf(user).type !== "ObjectExpression";
  return /^(Array|Object)Pattern$/.test(patternFilledBy(code, node)?.type ?? "");
}

/** Whether the code tests for a missing value here: `?.`, `??`, `typeof`, `=== undefined`. */
export function allowsForMissing(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (user.type === "ChainExpression") return allowsForMissing(code, user);
  if (user.type === "UnaryExpression") return user.operator === "typeof";
  if (user.type === "LogicalExpression") return user.operator === "??" && user.left === node;
  if (user.type === "MemberExpression") return user.optional && user.object === node;
  if (user.type === "CallExpression") return user.optional && user.callee === node;
  if (user.type === "AssignmentExpression") return /^(\?\?|\|\|)=$/.test(user.operator);
  if (user.type !== "BinaryExpression") return false;
  return /^(undefined|null|void 0)$/.test(code.text(otherOperand(user, node)));
}

/** Whether the value is calculated with, shown or taken apart, and nowhere tested first. */
export function isReliedOn(code: Code, ...nodes: ES.Node[]): boolean {
  const holders = holdersOf(code, ...nodes);
  if (holders.length > MOST_FOLLOWED || holders.some((each) => isTested(code, each))) return false;
  return holders.some(
    (each) => isConsumed(code, each) && (nodes.includes(each) || !isGuarded(code, each, nodes[0])),
  );
}

/** Whether a test stands between a value and a later use, as in `if (i > 0) print(previous)`. */
function isGuarded(code: Code, use: ES.Node, source: ES.Node): boolean {
  const owner = code.functionAround(use);
  const isBranch = (outer: ES.Node): boolean =>
    "test" in outer
      ? !outer.test || !contains(outer.test, use)
      : outer.type === "LogicalExpression" && outer.left !== use;
  const branch = code.closest(
    use,
    (outer) => outer === owner || contains(outer, source) || isBranch(outer),
  );
  if (branch && branch !== owner && !contains(branch, source)) return true;
  const start = owner && !contains(owner, source) ? owner.range![0] : source.range![1];
  const between = code.source.slice(start, use.range![0]);
  spend(between.length / ITEMS_PER_UNIT);
  const exit = between.search(/\b(continue|break|return)\b/);
  return exit >= 0 && /[;\n}]/.test(between.slice(exit));
}

function isTested(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (allowsForMissing(code, node) || isCondition(code, node)) return true;
  if (user.type === "BinaryExpression") return !ARITHMETIC.test(user.operator);
  if (user.type === "LogicalExpression") return user.left === node;
  if (user.type === "SwitchStatement") return true;
  if (patternFilledBy(code, node)?.type === "AssignmentPattern") return true;
  return /^(Boolean|isNaN|isFinite|\w+\.is\w*)$/.test(globalCalledBy(code, user));
}

function isConsumed(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (crashesIfMissing(code, node) || globalCalledBy(code, user)) return true;
  if (/^(push|unshift|add)$/.test(methodOf(code, user))) return true;
  if (user.type === "AssignmentExpression") return user.operator !== "=";
  return /^(TemplateLiteral|(Binary|Unary|Update)Expression)$/.test(user.type);
}

/** Whether a mention only puts something into the variable. */
export function isFilled(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  const adding = callOn(code, node, /^(push|add|set|fill)$/);
  if (adding || code.isUpdated(node))
    return code.parentOf(adding ?? user).type === "ExpressionStatement";
  if (user.type !== "MemberExpression" || user.object !== node) return false;
  return code.isStoredIn(user) || isFilled(code, user);
}
