// Python's `//` divides. Here it starts a comment, and what is left of the line often still runs.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { kindOf } from "./analysis/kinds.ts";
import { globalCalledBy, numberIn } from "./analysis/shapes.ts";
import type { Range } from "./analysis/tree.ts";
import { rewrite, type Finding } from "./finding.ts";

const TERM = String.raw`(?:[\d.]+|[\p{L}_$][\p{L}\p{N}_$.]*|\([^()]*\))`;
/** What follows the dividend: `//` or `//=`, a divisor, more arithmetic, and the line's end. */
const DIVISION = new RegExp(
  String.raw`([ \t]*//(=?)[ \t]*(${TERM}))((?: *[-+*/%] *${TERM})*) *([;,]?)[ \t]*(?://.*|#.*)?$`,
  "muy",
);
const OPERANDS = ["Identifier", "Literal", "MemberExpression", "CallExpression"] as const;

export function* floorDivision(code: Code): Iterable<Finding> {
  const reported = new Set<number>();
  for (const node of code.all("BinaryExpression", "UnaryExpression", ...OPERANDS)) {
    const [from, end] = code.outerRange(node);
    DIVISION.lastIndex = end;
    const match = isDividend(code, node) && !reported.has(end) && DIVISION.exec(code.source);
    if (!match) continue;
    reported.add(end);
    const [, division, assigns, divisor, more, ending] = match;
    const isStatement = code.parentOf(node).type === "ExpressionStatement";
    const isListed = /^(ArrayExpression|CallExpression|Property)$/.test(code.parentOf(node).type);
    if (isListed && ending !== ",") continue;
    if (isStatement !== !!assigns || !isDivisor(code, node, divisor)) continue;
    if ((kindOf(code, node) ?? "number") !== "number") continue;
    // `const rows = 5 // 10` notes another value to try.
    if (numberIn(node) !== undefined && !ending && divisor !== "2") continue;

    const dividend = code.outerText(node);
    const quotient = `Math.floor(${dividend} / ${divisor})`;
    // `const n = list.length // 3` may note the result, which only the run can tell.
    const isBare = node.type === "Identifier" && code.parentOf(node).type !== "BinaryExpression";
    const mayBeNote = !isBare && !code.isBracketed(node) && !ending && !more && Number(divisor) > 0;
    const whole = wholeEndingWith(code, node);
    // After a call such as `xcor()`, it is a note whatever the result.
    const called = globalCalledBy(code, node);
    if (mayBeNote && called && !/^(Number|Math\.)/.test(called)) continue;
    const at: Range = [from, end + division.length];
    const better = assigns ? `${dividend} = ${quotient}` : quotient;
    yield {
      at,
      message: message("warning.floorDivision"),
      fix: assigns && more ? undefined : rewrite(at, better),
      when: mayBeNote ? { test: "otherNumber", node: whole, detail: Number(divisor) } : undefined,
    };
  }
}

/** Whether Python's `//`, which binds as `*` does, would take exactly this as its left side. */
function isDividend(code: Code, node: ES.Node): boolean {
  const bindsTightly = (each: ES.Node): boolean =>
    each.type !== "BinaryExpression" || /^[*/%]/.test(each.operator);
  const user = code.parentOf(node);
  if (!bindsTightly(node) && !code.isBracketed(node)) return false;
  if (user.type === "BinaryExpression") return !bindsTightly(user);
  if (user.type === "VariableDeclarator") return user.init === node;
  return /^((Assignment|ArrowFunction|Array|Call)Expression|Property|(Return|Expression)Statement)$/.test(
    user.type,
  );
}

function wholeEndingWith(code: Code, node: ES.Node): ES.Node {
  const user = code.parentOf(node);
  return user.type === "BinaryExpression" && user.right === node
    ? wholeEndingWith(code, user)
    : node;
}

/** A number or one of the sketch's variables, as opposed to a word of explanation. */
function isDivisor(code: Code, dividend: ES.Node, text: string): boolean {
  if (/^[\d.]+$/.test(text)) return Number(text) > 1;
  const user = code.parentOf(dividend);
  const target = user.type === "VariableDeclarator" ? code.text(user.id) : "";
  const names = text.match(/(?<![.\p{L}\p{N}_$])[\p{L}_$][\p{L}\p{N}_$]*/gu) ?? [];
  return names.every((name) => {
    const binding = code.lookUp(name, dividend);
    if (!binding || binding.id.range![0] > dividend.range![0]) return false;
    if (name === target || name === code.text(dividend)) return false;
    return text !== name || (kindOf(code, binding.id) ?? "number") === "number";
  });
}
