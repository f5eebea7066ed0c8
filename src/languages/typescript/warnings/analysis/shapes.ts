// Helpers that recognise how a piece of code is written.
import type * as ES from "estree";
import { keyName } from "../../compiler/syntax.ts";
import type { Code } from "./code.ts";

export type MethodCall = ES.SimpleCallExpression & { callee: ES.MemberExpression };

export const EQUALITY = /^[=!]==?$/;
export const ORDER = /^[<>]=?$/;
export const ARITHMETIC = /^([-+*/%]|\*\*)$/;

/** The name of the method that a node calls, unless the sketch has its own of that name. */
export function methodOf(code: Code, node: ES.Node): string {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return "";
  const name = keyName(node.callee) ?? "";
  return code.ownMembers.has(name) ? "" : name;
}

export function callsOfMethods(code: Code, names: RegExp): MethodCall[] {
  return code.all("CallExpression").filter((call) => names.test(methodOf(code, call))) as never;
}

/** The call of a built-in method on this node, if its name matches. */
export function callOn(code: Code, node: ES.Node, names: RegExp): MethodCall | undefined {
  const member = code.parentOf(node);
  if (member.type !== "MemberExpression" || member.object !== node) return undefined;
  const call = code.parentOf(member);
  return isCallee(code, member) && names.test(methodOf(code, call)) ? (call as never) : undefined;
}

/** The global, such as `Math.min`, that a node calls. */
export function globalCalledBy(code: Code, node: ES.Node): string {
  return ("callee" in node && code.globalName(node.callee)) || "";
}

export function isCallee(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  return ("callee" in user && user.callee === node) || ("tag" in user && user.tag === node);
}

/** Whether a `?.` in it may skip the rest of it. */
export function isOptional(node: ES.Node): boolean {
  if (node.type === "MemberExpression") return node.optional || isOptional(node.object);
  return node.type === "CallExpression" && (node.optional || isOptional(node.callee));
}

export function numberIn(node: ES.Node | null | undefined): number | undefined {
  if (node?.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
  const size = node?.type === "UnaryExpression" && node.operator === "-" && numberIn(node.argument);
  return size ? -size : undefined;
}

/** Whether evaluating it twice, or not at all, changes nothing. */
export function isPure(node: ES.Node | null): boolean {
  switch (node?.type) {
    case "Identifier":
    case "Literal":
    case "ThisExpression":
      return true;
    case "MemberExpression":
      return isPure(node.object) && isPure(node.property);
    case "BinaryExpression":
      return isPure(node.left) && isPure(node.right);
    case "UnaryExpression":
      return node.operator !== "delete" && isPure(node.argument);
    case "ArrayExpression":
      return node.elements.every(isPure);
    default:
      return false;
  }
}

/** Whether all that matters about a value is whether it counts as true. */
export function isCondition(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (user.type === "UnaryExpression") return user.operator === "!";
  if (user.type === "LogicalExpression") return user.operator !== "??" && isCondition(code, user);
  return user.type !== "SwitchCase" && "test" in user && user.test === node;
}

export function otherOperand({ left, right }: ES.BinaryExpression, node: ES.Node): ES.Node {
  return left === node ? right : left;
}

/** Its text, bracketed if need be so that `.name` or `[0]` can follow. */
export function asReceiver(code: Code, node: ES.Node): string {
  const isTight = /^(Identifier|TemplateLiteral|(Member|Call|Array|This)Expression)$/.test(
    node.type,
  );
  const isText = node.type === "Literal" && typeof node.value === "string";
  return isTight || isText ? code.text(node) : `(${code.text(node)})`;
}

/** A name that none of the sketch's variables has. */
export function freshName(code: Code, wish: string): string {
  return code.bindings.some(({ name }) => name === wish) ? freshName(code, `${wish}2`) : wish;
}
