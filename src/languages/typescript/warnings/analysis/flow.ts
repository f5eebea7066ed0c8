// Follows a value forwards, through variables, arguments and results.
import type * as ES from "estree";
import { isFunction } from "../../compiler/syntax.ts";
import type { Code } from "./code.ts";
import { MOST_FOLLOWED, nameOf, ownFunction } from "./origins.ts";
import { callOn, isCallee } from "./shapes.ts";
import { contains } from "./tree.ts";

const ITEM_GETTERS = /^(at|pop|shift|find)$/;
const CALLBACK_METHODS = /^(forEach|map|flatMap|filter|some|every|find|findIndex)$/;
const MUTATING_METHODS = /^(push|pop|shift|unshift|splice|fill|sort|reverse|add|set|delete)$/;
const DEEPEST_CHANGE = 4;

/** The expressions that may hold the values of these, themselves included. */
export function holdersOf(code: Code, ...starts: ES.Node[]): ES.Node[] {
  const seen = new Set(starts);
  for (const node of seen) {
    if (seen.size > MOST_FOLLOWED) break;
    const pattern = patternFilledBy(code, node);
    for (const next of pattern ? readsOf(code, pattern) : passedOn(code, node)) seen.add(next);
  }
  return [...seen];
}

/** The variable, parameter or pattern that a value is put in. */
export function patternFilledBy(code: Code, node: ES.Node): ES.Node | undefined {
  const user = code.parentOf(node);
  if (user.type === "VariableDeclarator" && user.init === node) return user.id;
  if (user.type === "AssignmentExpression" && user.right === node && user.operator === "=")
    return user.left;
  if (user.type !== "CallExpression") return undefined;
  return ownFunction(code, user.callee)?.params[user.arguments.indexOf(node as ES.Expression)];
}

export function readsOf(code: Code, pattern: ES.Node | null | undefined): ES.Node[] {
  const name = pattern?.type === "AssignmentPattern" ? pattern.left : pattern;
  return code.bindingOf(name)?.reads.slice(0, MOST_FOLLOWED) ?? [];
}

function passedOn(code: Code, node: ES.Node): ES.Node[] {
  const user = code.parentOf(node);
  if (user.type === "LogicalExpression" || user.type === "ChainExpression") return [user];
  if (user.type === "ConditionalExpression") return user.test === node ? [] : [user];
  if (user.type !== "ReturnStatement" && user.type !== "ArrowFunctionExpression") return [];
  const mentions = nameOf(code, code.functionAround(node)!)?.reads.slice(0, MOST_FOLLOWED) ?? [];
  return mentions.filter((each) => isCallee(code, each)).map((each) => code.parentOf(each));
}

/** The expressions that may hold an item of one of these arrays. */
export function itemsOf(code: Code, lists: ES.Node[]): ES.Node[] {
  return holdersOf(code, ...lists.flatMap((list) => takenFrom(code, list)));
}

function takenFrom(code: Code, list: ES.Node): ES.Node[] {
  const user = code.parentOf(list);
  if (user.type === "MemberExpression" && user.computed) return user.object === list ? [user] : [];
  if (user.type === "ForOfStatement") return readsOf(code, loopVariable(user));
  const call = user.type === "SpreadElement" ? code.parentOf(user) : undefined;
  if (call?.type === "CallExpression")
    return ownFunction(code, call.callee)?.params.flatMap((param) => readsOf(code, param)) ?? [];
  const pattern = patternFilledBy(code, list);
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap((id) => readsOf(code, id));
  const visitor = callOn(code, list, CALLBACK_METHODS)?.arguments[0];
  if (visitor && isFunction(visitor)) return readsOf(code, visitor.params[0]);
  const taker = callOn(code, list, ITEM_GETTERS);
  return taker ? [taker] : [];
}

export function loopVariable({ left }: ES.ForInStatement | ES.ForOfStatement): ES.Node {
  return left.type === "VariableDeclaration" ? left.declarations[0].id : left;
}

/** How deep inside an array the sketch changes things: 1 for `a[i] = x`, 2 for `a[i].push(x)`. */
export function depthsChanged(code: Code, list: ES.Node): number[] {
  const depths: number[] = [];
  let holders = holdersOf(code, list);
  for (let depth = 1; depth <= DEEPEST_CHANGE; depth++) {
    if (holders.some((holder) => isChanged(code, holder))) depths.push(depth);
    holders = itemsOf(code, holders);
  }
  return depths;
}

function isChanged(code: Code, node: ES.Node): boolean {
  const member = code.parentOf(node);
  if (member.type !== "MemberExpression" || member.object !== node) return false;
  return (
    code.isStoredIn(member) || code.isUpdated(member) || !!callOn(code, node, MUTATING_METHODS)
  );
}

export function callsIn(code: Code, node: ES.Node): ES.CallExpression[] {
  return code.all("CallExpression").filter((call) => contains(node, call));
}

/** The calls in a node, and those in all the sketch's functions that they lead to. */
export function callsReachedFrom(code: Code, start: ES.Node): ES.CallExpression[] {
  const reached = new Set([start]);
  const calls: ES.CallExpression[] = [];
  for (const node of reached) {
    for (const call of callsIn(code, node)) {
      calls.push(call);
      reached.add(ownFunction(code, call.callee) ?? start);
    }
  }
  return calls;
}
