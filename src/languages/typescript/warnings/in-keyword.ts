// Python's `in` is about items. JavaScript's is about positions and property names.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { loopVariable, readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import { asReceiver, globalCalledBy } from "./analysis/shapes.ts";
import { matcherFor } from "./array-equality.ts";
import { rewrite, type Finding } from "./finding.ts";

export function* inAsSearch(code: Code): Iterable<Finding> {
  for (const node of code.all("BinaryExpression")) {
    const { left, right, operator } = node;
    if (operator !== "in" || left.type === "PrivateIdentifier") continue;
    const kind = kindOf(code, right);
    if (kind === "object" || (kind !== "text" && isLookedUp(code, right, left))) continue;
    if (left.type === "Literal" && typeof left.value === "string" && left.value in []) continue;

    // `!cell in visited` is how Python's `not cell in visited` gets translated.
    const sought = left.type === "UnaryExpression" && left.operator === "!" ? left.argument : left;
    const list = (sought === left ? "" : "!") + asReceiver(code, right);
    const isPair = sought.type === "SequenceExpression" || kindOf(code, sought) === "array";
    const matcher = isPair && matcherFor(code, sought);
    const search = isPair
      ? matcher && `${list}.some(${matcher})`
      : `${list}.includes(${code.text(sought)})`;
    if (kind !== "setOrMap") {
      yield {
        at: node,
        message: message(isPair ? "warning.pairInArray" : "warning.inArray"),
        fix: search ? rewrite(node.range!, search) : undefined,
        when: kind ? undefined : { test: "sequence", node: right },
        explains: { node, errors: ["run.other"] },
      };
    }
    if (kind === "setOrMap" || !kind) {
      yield {
        at: node,
        message: message("warning.inTable"),
        fix: isPair ? undefined : rewrite(node.range!, `${list}.has(${code.text(sought)})`),
        when: kind ? undefined : { test: "setOrMap", node: right },
      };
    }
  }
}

/** `n in memo` beside `memo[n]` does mean a position. */
function isLookedUp(code: Code, list: ES.Node, key: ES.Node): boolean {
  return readsOf(code, list).some((mention) => {
    const user = code.parentOf(mention);
    if (user.type !== "MemberExpression" || !user.computed) return false;
    return key.type !== "Literal" && code.text(user.property) === code.text(key);
  });
}

export function* forIn(code: Code): Iterable<Finding> {
  for (const loop of code.all("ForInStatement")) {
    const { left, right } = loop;
    const variable = loopVariable(loop);
    const kind = kindOf(code, right);
    const isUnpacked = variable.type !== "Identifier";
    if (globalCalledBy(code, right) === "range" || (kind === "object" && !isUnpacked)) continue;

    const gap = code.source.slice(left.range![1], right.range![0]);
    const from = left.range![1] + gap.indexOf("in");
    const finding: Finding = {
      at: [from, from + 2],
      message: message("warning.forIn"),
      fix: kind === "object" ? undefined : rewrite([from, from + 2], "of"),
    };
    if (isUnpacked || kind === "setOrMap") yield finding;
    else if (!meansPositions(code, variable, right)) {
      if (kind) yield finding;
      else yield { ...finding, when: { test: "collection", node: right } };
    }
  }
}

/** Whether the variable of a `for … in` is used as the position that it is. */
export function meansPositions(code: Code, variable: ES.Node, list: ES.Node): boolean {
  const users = readsOf(code, variable).map((mention) => code.parentOf(mention));
  const indexed = users.flatMap((user) =>
    user.type === "MemberExpression" && code.bindingOf(user.property) === code.bindingOf(variable)
      ? [code.text(user.object)]
      : [],
  );
  return (
    users.length === 0 ||
    indexed.includes(code.text(list)) ||
    users.some((user) => /^(Number|parseInt)$/.test(globalCalledBy(code, user)))
  );
}
