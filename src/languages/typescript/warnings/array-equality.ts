// Python compares lists by their contents. JavaScript asks whether they are the same array.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Fix } from "../../../trace/trace.ts";
import type { Code } from "./analysis/code.ts";
import { kindOf } from "./analysis/kinds.ts";
import {
  asReceiver,
  callsOfMethods,
  EQUALITY,
  freshName,
  isOptional,
  isPure,
  methodOf,
  type MethodCall,
} from "./analysis/shapes.ts";
import { quoting, rewrite, type Finding } from "./finding.ts";

export function* comparedArrays(code: Code): Iterable<Finding> {
  for (const node of code.all("BinaryExpression")) {
    if (!EQUALITY.test(node.operator)) continue;
    const sides = [node.left, node.right];
    const fresh = sides.find(isFresh);
    const other = sides.find((side) => side !== fresh)!;
    // `[r, c] == "2,3"` turns the array into text, and works.
    if (fresh && node.operator.length === 2 && kindOf(code, other) === "text") continue;
    if (fresh?.type === "ArrayExpression" && fresh.elements.length === 0) {
      const better = `${asReceiver(code, other)}.length ${node.operator[0] === "!" ? ">" : "==="} 0`;
      const fix = rewrite(node.range!, better);
      yield { at: node, message: quoting("warning.equalsEmpty", { better }), fix };
    } else if (fresh || sides.every((side) => mayBeCell(code, side))) {
      yield {
        at: node,
        message: message("warning.equalArrays"),
        fix: compareParts(code, node),
        when: fresh ? undefined : { test: "equalArrays", node },
      };
    }
  }
  for (const { test } of code.all("SwitchCase"))
    if (test && isFresh(test)) yield { at: test, message: message("warning.equalArrays") };
}

export function* soughtArrays(code: Code): Iterable<Finding> {
  for (const call of callsOfMethods(code, /^(includes|indexOf|lastIndexOf|has|get|delete|add)$/)) {
    const [sought] = call.arguments;
    if (!sought || sought.type === "SpreadElement" || !mayBeCell(code, sought)) continue;
    if (kindOf(code, call.callee.object) === "text") continue;
    const method = methodOf(code, call);
    // Adding a new array is fine, until the Set has one like it already.
    const isSure = isFresh(sought) && method !== "add";
    if (!isSure && isOptional(call)) continue;
    const isSetOrMap = /^(has|get|delete|add)$/.test(method);
    yield {
      at: call,
      message: message(isSetOrMap ? "warning.arrayAsKey" : "warning.soughtArray", { method }),
      fix: isSetOrMap ? undefined : searchByParts(code, call),
      when: isSure ? undefined : { test: "hasEqualArray", node: call },
    };
  }
}

function isFresh({ type }: ES.Node): boolean {
  return type === "ArrayExpression" || type === "ObjectExpression";
}

function mayBeCell(code: Code, node: ES.Node): boolean {
  if (node.type === "Literal" || code.globalName(node) === "undefined") return false;
  return [undefined, "array", "object"].includes(kindOf(code, node));
}

/** Code for the row and the column of a pair. */
function partsOf(code: Code, node: ES.Node): string[] | undefined {
  if (node.type !== "ArrayExpression" && node.type !== "SequenceExpression")
    return isPure(node) ? [0, 1].map((i) => `${asReceiver(code, node)}[${i}]`) : undefined;
  const parts = node.type === "ArrayExpression" ? node.elements : node.expressions;
  const isPair = parts.length === 2 && parts.every((part) => isPure(part) && !isFresh(part!));
  return isPair ? parts.map((part) => code.outerText(part!)) : undefined;
}

export function compareParts(code: Code, node: ES.BinaryExpression): Fix | undefined {
  const [a, b] = [partsOf(code, node.left), partsOf(code, node.right)];
  if (!a || !b) return undefined;
  const [sign, joint] = node.operator[0] === "!" ? ["!==", "||"] : ["===", "&&"];
  const test = `${a[0]} ${sign} ${b[0]} ${joint} ${a[1]} ${sign} ${b[1]}`;
  const isOperand = /^(Logical|Binary)Expression$/.test(code.parentOf(node).type);
  return rewrite(node.range!, isOperand && !code.isBracketed(node) ? `(${test})` : test);
}

/** A callback that is true of a pair with the same row and column. */
export function matcherFor(code: Code, pair: ES.Node): string | undefined {
  const parts = partsOf(code, pair);
  const item = freshName(code, "item");
  return parts && `(${item}) => ${item}[0] === ${parts[0]} && ${item}[1] === ${parts[1]}`;
}

function searchByParts(code: Code, call: MethodCall): Fix | undefined {
  const matcher = call.arguments.length === 1 && matcherFor(code, call.arguments[0]);
  const methods: Record<string, string> = {
    includes: "some",
    indexOf: "findIndex",
    lastIndexOf: "findLastIndex",
  };
  if (!matcher || call.callee.computed) return undefined;
  const range: [number, number] = [call.callee.property.range![0], call.range![1]];
  return rewrite(range, `${methods[methodOf(code, call)]}(${matcher})`);
}
