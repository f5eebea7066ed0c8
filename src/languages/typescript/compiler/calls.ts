import type * as ES from "estree";
import { withPositionOf } from "./syntax.ts";
import { expression, joined, unbracketed } from "./template.ts";

type Link = ES.MemberExpression | ES.SimpleCallExpression;
type NewTemporary = () => ES.Expression;

/** A call from a heap function: if the callee is on the heap too, wait for the runtime to run it. */
export function callOnHeap(
  call: ES.SimpleCallExpression,
  newTemporary: NewTemporary,
): ES.Expression {
  const [callee, receiver] = splitCallee(call.callee as ES.Expression, newTemporary);
  const args = joined([callee, receiver, ...call.arguments], ", ");
  const blamed = call.callee.type === "MemberExpression" ? call.callee.property : call.callee;
  const attempt = withPositionOf(blamed, expression`$call(${args})`);
  return withPositionOf(call, expression`(($value = ${attempt}) === $PENDING ? yield : $value)`);
}

/** The function to call and its `this`, with the object evaluated only once. */
function splitCallee(
  callee: ES.Expression,
  newTemporary: NewTemporary,
): [ES.Expression, ES.Expression] {
  if (callee.type !== "MemberExpression") return [callee, expression`void 0`];
  if (callee.object.type === "Super") return [callee, expression`this`];
  const receiver = newTemporary();
  return [{ ...callee, object: expression`(${receiver} = ${callee.object})` }, receiver];
}

/** The member accesses and calls of `a?.b.c()`, last first. */
export function linksOf(chain: ES.ChainExpression): Link[] {
  const links: Link[] = [];
  let node: ES.Node = chain.expression;
  while (node.type === "MemberExpression" || node.type === "CallExpression") {
    links.push(node);
    node = node.type === "MemberExpression" ? node.object : node.callee;
  }
  return links;
}

/** `(a?.b)()` passes `a` as `this`, which only the call as written can do. */
export function callsBracketedChain({ callee }: ES.SimpleCallExpression): boolean {
  return unbracketed(callee).type === "ChainExpression";
}

/** Whether the last node of a path is deleted or called, so that more than its value matters. */
export function isUsedAsReference(path: ES.Node[]): boolean {
  const node = path.at(-1);
  const user = path.findLast((outer) => unbracketed(outer) !== node)!;
  if (user.type === "UnaryExpression") return user.operator === "delete";
  if (user.type === "TaggedTemplateExpression") return true;
  return user.type === "CallExpression" && unbracketed(user.callee) === node;
}

/** Spells out each `?.` as a test, so that the calls in the chain become ordinary ones. */
export function lowerChain(chain: ES.ChainExpression, newTemporary: NewTemporary): ES.Expression {
  const bases: ES.Expression[] = [];
  for (const link of linksOf(chain).reverse()) {
    if (!link.optional) continue;
    link.optional = false;
    const base = newTemporary();
    if (link.type === "MemberExpression") {
      bases.push(expression`(${base} = ${link.object}) == null`);
      link.object = base;
    } else {
      const [callee, receiver] = splitCallee(link.callee as ES.Expression, newTemporary);
      bases.push(expression`(${base} = ${callee}) == null`);
      const property = withPositionOf(callee, { type: "Identifier" as const, name: "call" });
      link.callee = {
        type: "MemberExpression",
        object: base,
        property,
        computed: false,
        optional: false,
      };
      link.arguments.unshift(receiver);
    }
  }
  return expression`(${joined(bases, " || ")} ? void 0 : ${chain.expression})`;
}
