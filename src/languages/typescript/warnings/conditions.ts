import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import {
  asReceiver,
  callOn,
  callsOfMethods,
  EQUALITY,
  isCondition,
  isPure,
  methodOf,
  numberIn,
} from "./analysis/shapes.ts";
import { contains } from "./analysis/tree.ts";
import { add, quoting, rewrite, type Finding } from "./finding.ts";

/** In Python an empty list counts as false. */
export function* emptyAsFalse(code: Code): Iterable<Finding> {
  const takers = callsOfMethods(code, /^(pop|shift)$/);
  for (const node of code.all(
    "Identifier",
    "MemberExpression",
    "CallExpression",
    "ArrayExpression",
  )) {
    if (!isCondition(code, node)) continue;
    const statement = code.statementAround(node);
    const test = ("test" in statement && statement.test) || statement;
    // `!path || path.length === 0` allows for an empty array.
    if (/\.(length|size)\b/.test(code.text(test))) continue;

    const kind = kindOf(code, node);
    const isEmptiedByLoop =
      /While|For/.test(statement.type) &&
      !code.bindingOf(node)?.writes.some((write) => contains(statement, write)) &&
      takers.some(
        (call) => contains(statement, call) && code.text(call.callee.object) === code.text(node),
      );
    const isSure = kind === "array" || kind === "setOrMap" || isEmptiedByLoop;
    if (!isSure && !isTakenFrom(code, node)) continue;

    const user = code.parentOf(node);
    const isNegated = user.type === "UnaryExpression";
    const size = `${asReceiver(code, node)}.${kind === "setOrMap" ? "size" : "length"}`;
    const better = `${size} ${isNegated ? "===" : ">"} 0`;
    const at = isNegated ? user : node;
    const isOperand = /^(Unary|Binary)/.test(code.parentOf(at).type);
    yield {
      at,
      message: quoting("warning.emptyIsTrue", { list: code.text(node), better }),
      fix: rewrite(at.range!, isOperand ? `(${better})` : better),
      when: isSure ? undefined : { test: "emptyArray", node },
    };
  }
}

/** A parameter that serves as a queue or a stack, as opposed to a result that may be `null`. */
function isTakenFrom(code: Code, node: ES.Node): boolean {
  const binding = code.bindingOf(node);
  if (binding?.writes.length !== 1 || binding.declarer.type === "VariableDeclarator") return false;
  return readsOf(code, node).some((mention) => callOn(code, mention, /^(pop|shift)$/));
}

export function* storedInCondition(code: Code): Iterable<Finding> {
  for (const node of code.all("AssignmentExpression")) {
    const user = code.parentOf(node);
    const isPredicate =
      user.type === "ArrowFunctionExpression" &&
      /^(some|every|filter|find|findIndex)$/.test(methodOf(code, code.parentOf(user)));
    if (node.operator !== "=" || (!isCondition(code, node) && !isPredicate)) continue;
    // `while (cell = queue.shift())` and `if ((next = parent[cell]))` store on purpose.
    const isLoop = /While|For/.test(user.type);
    const mayBeNothing = /^(Member|Chain)Expression$|^Identifier$/.test(node.right.type);
    if (node.right.type === "CallExpression") continue;
    if (mayBeNothing && (code.isBracketed(node) || (isLoop && node.right.type !== "Identifier")))
      continue;
    const sign = code.source.indexOf("=", code.outerRange(node.left)[1]);
    yield {
      at: node,
      message: message("warning.storedInCondition"),
      fix: rewrite([sign, sign + 1], "==="),
      explains: { node, errors: ["run.constant"] },
    };
  }
}

/** `x === "W" || "v"`, `x === ("W" || "v")` and `case "W" || "v"`. */
export function* bareAlternative(code: Code): Iterable<Finding> {
  for (const node of code.all("LogicalExpression")) {
    const user = code.parentOf(node);
    const isInner = user.type === "LogicalExpression" && user.operator === node.operator;
    if (isInner || node.operator === "??") continue;
    const operands = operandsOf(node, node.operator);
    const start = operands.findIndex((each) => isConstant(code, each));
    if (start < 0) continue;
    const finding: Finding = { at: node, message: message("warning.bareAlternative") };
    const test = operands[start - 1];
    if (start === 0) {
      const isSought =
        /^(BinaryExpression|SwitchCase)$/.test(user.type) || methodOf(code, user) === "includes";
      if (isSought && operands.every((each) => isConstant(code, each))) yield finding;
    } else if (test.type === "BinaryExpression" && EQUALITY.test(test.operator)) {
      // `n === 1 && "s"` gives a value, and is meant.
      if (node.operator === "&&" && !isCondition(code, node)) continue;
      const insert = `${code.outerText(test.left)} ${test.operator} `;
      const changes = operands
        .filter((each) => isConstant(code, each))
        .map(({ range }) => ({ from: range![0], to: range![0], insert }));
      // `x !== "W" || x !== "v"` would be just as wrong.
      const suitsOperator = (node.operator === "||") === test.operator.startsWith("=");
      const isCertain = suitsOperator && isPure(test.left) && isConstant(code, test.right);
      yield { ...finding, fix: isCertain ? { ...add(0, insert), changes } : undefined };
    }
  }
}

function operandsOf(node: ES.Node, operator: string): ES.Node[] {
  if (node.type !== "LogicalExpression" || node.operator !== operator) return [node];
  return [...operandsOf(node.left, operator), ...operandsOf(node.right, operator)];
}

/** A number or a text that is written out, or a name in capitals such as `WALL`. */
function isConstant(code: Code, node: ES.Node): boolean {
  if (node.type === "Identifier")
    return /^[A-Z_]+$/.test(node.name) && kindOf(code, node) === "text";
  return (
    numberIn(node) !== undefined || (node.type === "Literal" && typeof node.value === "string")
  );
}
