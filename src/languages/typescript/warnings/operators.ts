// Operators that mean something else in Python or in a maths book.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import { isFunction } from "../compiler/syntax.ts";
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
import { add, quoting, rewrite, type Finding } from "./finding.ts";

export function* negativeRemainder(code: Code): Iterable<Finding> {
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
      message: quoting("warning.negativeRemainder", { better }),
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
      message: quoting("warning.negativeRemainder", { better }),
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

export function* caretAsPower(code: Code): Iterable<Finding> {
  const operations = code.all("BinaryExpression", "AssignmentExpression");
  // A sketch with other bitwise operators means `^` as one too.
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
      message: message("warning.caret"),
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

export function* chainedComparison(code: Code): Iterable<Finding> {
  for (const node of code.all("BinaryExpression")) {
    const { left, right, operator } = node;
    if (left.type !== "BinaryExpression" || code.isBracketed(left)) continue;
    const family = [ORDER, EQUALITY].find((each) => each.test(operator));
    if (!family?.test(left.operator) || kindOf(code, right) === "boolean") continue;
    const middle = code.outerText(left.right);
    const better = `${code.text(left)} && ${middle} ${operator} ${code.outerText(right)}`;
    yield {
      at: node,
      message: quoting("warning.chained", { better }),
      fix: isPure(left.right) ? add(left.range![1], ` && ${middle}`) : undefined,
    };
  }
}

export function* repeatedWithStar(code: Code): Iterable<Finding> {
  for (const node of code.all("BinaryExpression")) {
    if (node.operator !== "*") continue;
    for (const [what, times] of [
      [node.left, node.right],
      [node.right, node.left],
    ]) {
      const count = code.text(times);
      if (what.type === "Literal" && typeof what.value === "string" && !/\d/.test(what.value)) {
        const better = `${code.text(what)}.repeat(${count})`;
        const fix = rewrite(node.range!, better);
        yield { at: node, message: quoting("warning.repeatedText", { better }), fix };
      } else if (kindOf(code, what) === "array" && !isParameter(code, what)) {
        const better = repeating(code, what, count);
        const fix = better ? rewrite(node.range!, better) : undefined;
        yield { at: node, message: message("warning.repeatedArray"), fix };
      }
    }
  }
}

/** An array given in place of a number is the caller's mistake. */
function isParameter(code: Code, node: ES.Node): boolean {
  const declarer = code.bindingOf(node)?.declarer;
  return !!declarer && isFunction(declarer);
}

function repeating(code: Code, list: ES.Node, count: string): string | undefined {
  const item = list.type === "ArrayExpression" && list.elements.length === 1 && list.elements[0];
  if (!item || item.type === "SpreadElement") return undefined;
  if (item.type === "Literal" || item.type === "UnaryExpression")
    return `Array(${count}).fill(${code.text(item)})`;
  const made = item.type === "ObjectExpression" ? `(${code.text(item)})` : code.text(item);
  return `Array.from({ length: ${count} }, () => ${made})`;
}

export function* joinedWithPlus(code: Code): Iterable<Finding> {
  for (const node of code.all("BinaryExpression", "AssignmentExpression")) {
    const { left, right, operator } = node;
    if (operator !== "+" && operator !== "+=") continue;
    // `+=` itself makes the variable's kind unknown, so the kind of its first value is used.
    const declarer = operator === "+=" ? code.bindingOf(left)?.declarer : undefined;
    const first = (declarer?.type === "VariableDeclarator" && declarer.init) || left;
    const kinds = [kindOf(code, first), kindOf(code, right)];
    if (!kinds.includes("array") || kinds.some((kind) => kind && kind !== "array")) continue;
    const isSure = kinds.every(Boolean) || operator === "+=";
    if (isSure && !kinds[0] && right.type !== "ArrayExpression") continue;

    const items = [left, right].map((side) =>
      side.type === "ArrayExpression" && side.elements.length > 0
        ? side.elements.map((item) => (item ? code.outerText(item) : "")).join(", ")
        : `...${code.outerText(side)}`,
    );
    const better =
      operator === "+" ? `[${items.join(", ")}]` : `${asReceiver(code, left)}.push(${items[1]})`;
    yield {
      at: node,
      message: quoting("warning.joinedArrays", { better }),
      fix: rewrite(node.range!, better),
      when: isSure ? undefined : { test: "bothArrays", node },
    };
  }
}
