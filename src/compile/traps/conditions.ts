import type * as ES from "estree";
import { message } from "../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import { asReceiver, callOn, callsOfMethods, isCondition, methodOf } from "./analysis/shapes.ts";
import { contains } from "./analysis/tree.ts";
import { quoting, rewrite, type Trap } from "./trap.ts";

/** In Python an empty list counts as false. */
export function* emptyAsFalse(code: Code): Iterable<Trap> {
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
      message: quoting("trap.emptyIsTrue", { list: code.text(node), better }),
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

export function* storedInCondition(code: Code): Iterable<Trap> {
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
      message: message("trap.storedInCondition"),
      fix: rewrite([sign, sign + 1], "==="),
      explains: { node, errors: ["run.constant"] },
    };
  }
}

/** `found === true;` as a statement. */
export function* comparedInVain(code: Code): Iterable<Trap> {
  for (const { expression: node } of code.all("ExpressionStatement")) {
    if (node.type !== "BinaryExpression" || !/^===?$/.test(node.operator)) continue;
    if (node.left.type !== "Identifier" && node.left.type !== "MemberExpression") continue;
    const sign = code.source.indexOf("=", code.outerRange(node.left)[1]);
    const fix = rewrite([sign, sign + node.operator.length], "=");
    yield { at: node, message: message("trap.comparedInVain"), fix };
  }
}
