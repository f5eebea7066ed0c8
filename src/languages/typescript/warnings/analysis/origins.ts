// Follows a value backwards, to the expressions that may have made it.
import type * as ES from "estree";
import { isFunction, type FunctionNode } from "../../compiler/syntax.ts";
import type { Binding, Code } from "./code.ts";
import { isCallee } from "./shapes.ts";

/** A value is followed through at most this many nodes, which keeps a huge sketch quick. */
export const MOST_FOLLOWED = 100;

/** A name or call that cannot be followed further counts as an origin itself. */
export function originsOf(code: Code, start: ES.Node): ES.Node[] {
  const seen = new Set([start]);
  const origins: ES.Node[] = [];
  for (const node of seen) {
    const earlier = stepBack(code, node);
    if (earlier) for (const each of earlier) seen.add(each);
    else origins.push(node);
    if (seen.size > MOST_FOLLOWED) return [start];
  }
  return origins.length > 0 ? origins : [start];
}

function stepBack(code: Code, node: ES.Node): ES.Node[] | undefined {
  if (node.type === "ConditionalExpression") return [node.consequent, node.alternate];
  if (node.type === "LogicalExpression") return [node.left, node.right];
  if (node.type === "CallExpression") {
    const called = ownFunction(code, node.callee);
    return called && resultsOf(code, called);
  }
  const writes = code.bindingOf(node)?.writes;
  if (!writes || writes.length > MOST_FOLLOWED) return undefined;
  const values = writes.flatMap((id) => valuesStoredIn(code, id));
  return values.every((value) => !!value) ? values : undefined;
}

function valuesStoredIn(code: Code, id: ES.Identifier): (ES.Node | null | undefined)[] {
  const user = code.parentOf(id);
  if (user.type === "VariableDeclarator") return [user.init];
  if (user.type === "AssignmentExpression") return [user.operator === "=" ? user.right : user];
  if (user.type === "UpdateExpression") return [user];
  if (!isFunction(user)) return [undefined];
  const position = user.params.indexOf(id);
  if (position < 0) return [user];
  // A function that is passed around, or that only a check calls, may be given anything.
  const mentions = nameOf(code, user)?.reads ?? [];
  if (
    mentions.length > MOST_FOLLOWED ||
    mentions.every((each) => code.functionAround(each) === user)
  )
    return [undefined];
  return mentions.map((mention) => {
    if (!isCallee(code, mention)) return undefined;
    const given = (code.parentOf(mention) as ES.CallExpression).arguments ?? [];
    return given.some(({ type }) => type === "SpreadElement") ? undefined : given[position];
  });
}

function resultsOf(code: Code, called: FunctionNode): ES.Node[] | undefined {
  if (called.generator) return undefined;
  if (called.body.type !== "BlockStatement") return [called.body];
  if (called.body.body.at(-1)?.type !== "ReturnStatement") return undefined;
  const results = code.returnsOf(called).map(({ argument }) => argument);
  return results.every((result) => !!result) ? results : undefined;
}

/** The variable that holds a function. */
export function nameOf(code: Code, node: FunctionNode): Binding | undefined {
  const holder = node.type === "FunctionDeclaration" ? node : code.parentOf(node);
  return "id" in holder ? code.bindingOf(holder.id) : undefined;
}

/** The function of the sketch's own that a name always stands for. */
export function ownFunction(code: Code, name: ES.Node): FunctionNode | undefined {
  const binding = code.bindingOf(name);
  if (binding?.writes.length !== 1) return undefined;
  const { declarer, id } = binding;
  if (!("id" in declarer) || declarer.id !== id) return undefined;
  const value = declarer.type === "VariableDeclarator" ? declarer.init : declarer;
  return value && isFunction(value) ? value : undefined;
}
