// Python repeats lists with `*` and joins them with `+`.
import type * as ES from "estree";
import { message } from "../../messages/message.ts";
import { isFunction } from "../syntax.ts";
import type { Code } from "./analysis/code.ts";
import { kindOf } from "./analysis/kinds.ts";
import { asReceiver } from "./analysis/shapes.ts";
import { rewrite } from "./fixes.ts";
import { quoting, type Trap } from "./trap.ts";

export function* repeatedWithStar(code: Code): Iterable<Trap> {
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
        yield { at: node, message: quoting("trap.repeatedText", { better }), fix };
      } else if (kindOf(code, what) === "array" && !isParameter(code, what)) {
        const better = repeating(code, what, count);
        const fix = better ? rewrite(node.range!, better) : undefined;
        yield { at: node, message: message("trap.repeatedArray"), fix };
      }
    }
  }
}

/** An array given in place of a number is the caller's slip. */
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

export function* joinedWithPlus(code: Code): Iterable<Trap> {
  for (const node of code.all("BinaryExpression", "AssignmentExpression")) {
    const { left, right, operator } = node;
    if (operator !== "+" && operator !== "+=") continue;
    // `+=` itself makes the variable's kind unknown, so its first value speaks for it.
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
      message: quoting("trap.joinedArrays", { better }),
      fix: rewrite(node.range!, better),
      when: isSure ? undefined : { test: "bothArrays", node },
    };
  }
}
