// Operators that mean something else in Python or in a maths book.
import type * as ES from "estree";
import { message } from "../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { holdersOf, readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import {
  ARITHMETIC,
  asReceiver,
  EQUALITY,
  isCondition,
  isPure,
  numberIn,
  ORDER,
  otherOperand,
} from "./analysis/shapes.ts";
import { add, rewrite } from "./fixes.ts";
import { quoting, type Trap } from "./trap.ts";

export function* negativeRemainder(code: Code): Iterable<Trap> {
  for (const node of code.all("BinaryExpression")) {
    // A negative angle points the same way.
    if (node.operator !== "%" || numberIn(node.right) === 360) continue;
    const divisor = code.outerText(node.right);
    if (holdersOf(code, node).some((each) => allowsForSign(code, each, divisor))) continue;
    // `n % 2 === 1 || n % 2 === -1` expects the minus sign.
    const test = code.closest(node, ({ type }) => type === "LogicalExpression") ?? node;
    if (/=== ?-\d/.test(code.text(test))) continue;
    const better = `(${code.text(node)} + ${divisor}) % ${divisor}`;
    yield {
      at: node,
      message: quoting("trap.negativeRemainder", { better }),
      fix: isPure(node.right) ? rewrite(node.range!, better) : undefined,
      when: { test: "negativeRemainder", node },
    };
  }
  for (const node of code.all("AssignmentExpression")) {
    if (node.operator !== "%=" || numberIn(node.right) === 360) continue;
    const name = code.text(node.left);
    const divisor =
      node.right.type === "Literal" ? code.text(node.right) : asReceiver(code, node.right);
    if (readsOf(code, node.left).some((each) => allowsForSign(code, each, divisor))) continue;
    const better = `${name} = (${name} % ${divisor} + ${divisor}) % ${divisor}`;
    yield {
      at: node,
      message: quoting("trap.negativeRemainder", { better }),
      fix: isPure(node.left) && isPure(node.right) ? rewrite(node.range!, better) : undefined,
      when: { test: "negative", node },
    };
  }
}

function allowsForSign(code: Code, remainder: ES.Node, divisor: string): boolean {
  const user = code.parentOf(remainder);
  const method = user.type === "CallExpression" ? code.text(user.callee) : "";
  if (isCondition(code, remainder) || /^(Math\.abs|rainbow|.*\.at)$/.test(method)) return true;
  if (user.type !== "BinaryExpression") return false;
  const other = otherOperand(user, remainder);
  if (user.operator === "+") return code.outerText(other) === divisor;
  return !ARITHMETIC.test(user.operator) && numberIn(other)! <= 0;
}

const BITS = /bit|mask|flag|hash|seed|state|wall/i;
const DIRECTION = /^[dik]$|dir|head|fac|way|turn|move/i;

export function* caretAsPower(code: Code): Iterable<Trap> {
  const operations = code.all("BinaryExpression", "AssignmentExpression");
  // Whoever uses these knows what `^` does.
  if (operations.some(({ operator }) => /^(&|<<|>>>?)=?$|^[|^]=$/.test(operator))) return;
  for (const node of code.all("BinaryExpression")) {
    if (node.operator !== "^" || /\b0[bx]/i.test(code.text(node))) continue;
    const [base, power] = [numberIn(node.left), numberIn(firstTermOf(code, node.right))];
    const isUsualPower = power === 2 || power === 3 || power === 0.5;
    const isPower = base === undefined ? isUsualPower : base !== 1 && power !== 1;
    if (!isPower || BITS.test(code.text(node.left))) continue;
    const isSure =
      base !== undefined || !DIRECTION.test(code.text(node.left)) || isCalculation(node.right);

    const [, from] = code.outerRange(node.left);
    const caret = code.source.indexOf("^", from);
    // JavaScript refuses `-x ** 2`.
    const isSigned = /(^|[-+*/(]\s*)-\s*[\w.]+$/.test(code.outerText(node.left));
    yield {
      at: [caret, caret + 1],
      message: message("trap.caret"),
      fix: isSigned ? undefined : rewrite([caret, caret + 1], "**"),
      // `d ^ 2` turns one of four directions round.
      when: isSure ? undefined : { test: "notADirection", node: node.left },
    };
  }
}

function firstTermOf(code: Code, node: ES.Node): ES.Node {
  const isOpen = node.type === "BinaryExpression" && !code.isBracketed(node);
  return isOpen ? firstTermOf(code, node.left) : node;
}

function isCalculation(node: ES.Node): boolean {
  return node.type === "BinaryExpression" && ARITHMETIC.test(node.operator);
}

export function* chainedComparison(code: Code): Iterable<Trap> {
  for (const node of code.all("BinaryExpression")) {
    const { left, right, operator } = node;
    if (left.type !== "BinaryExpression" || code.isBracketed(left)) continue;
    const family = [ORDER, EQUALITY].find((each) => each.test(operator));
    if (!family?.test(left.operator) || kindOf(code, right) === "boolean") continue;
    const middle = code.outerText(left.right);
    const better = `${code.text(left)} && ${middle} ${operator} ${code.outerText(right)}`;
    yield {
      at: node,
      message: quoting("trap.chained", { better }),
      fix: isPure(left.right) ? add(left.range![1], ` && ${middle}`) : undefined,
    };
  }
}
