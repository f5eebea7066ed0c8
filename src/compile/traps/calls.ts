// Functions that are called in the wrong way, or not at all.
import type * as ES from "estree";
import { message } from "../../messages/message.ts";
import { isFunction, keyName } from "../syntax.ts";
import type { Code } from "./analysis/code.ts";
import { readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import { ownFunction } from "./analysis/origins.ts";
import {
  ARITHMETIC,
  callsOfMethods,
  globalCalledBy,
  isCondition,
  isOptional,
  numberIn,
  ORDER,
} from "./analysis/shapes.ts";
import type { Range } from "./analysis/tree.ts";
import { isReliedOn } from "./analysis/usage.ts";
import { isSketchFunction } from "./sketch-names.ts";
import { add, quoting, remove, rewrite, type Trap } from "./trap.ts";

export function* uncalled(code: Code): Iterable<Trap> {
  for (const node of code.all("Identifier", "MemberExpression")) {
    const user = code.parentOf(node);
    const isStatement = user.type === "ExpressionStatement";
    const isOperand =
      user.type === "BinaryExpression" &&
      user.operator !== "+" &&
      (ARITHMETIC.test(user.operator) || ORDER.test(user.operator));
    const own = ownFunction(code, node);
    const isTested = isCondition(code, node) && (own || code.globalName(node));
    if (!isStatement && !isOperand && !isTested) continue;
    const isSure = !!own || isSketchFunction(code.globalName(node));
    if (!isSure && !isStatement) continue;
    yield {
      at: node,
      message: quoting("trap.uncalled", { name: code.text(node) }),
      fix: own?.params.length ? undefined : add(node.range![1], "()"),
      when: isSure ? undefined : { test: "function", node },
    };
  }
}

export function* returnInForEach(code: Code): Iterable<Trap> {
  for (const call of callsOfMethods(code, /^forEach$/)) {
    const [callback] = call.arguments;
    for (const node of callback && isFunction(callback) ? code.returnsOf(callback) : []) {
      // A bare `return` skips an item, and `return draw(cell)` is short for drawing and skipping.
      const { argument } = node;
      if (!argument || /^(Call|Assignment|Update)Ex/.test(argument.type)) continue;
      if (/^(undefined|void )/.test(code.text(argument))) continue;
      // `return false` may only skip an item too, unless the function round it gives an answer.
      const outer = code.functionAround(callback);
      const isAnswerDue = outer && code.returnsOf(outer).some((each) => each.argument);
      if (/^(false|null)$/.test(code.text(argument)) && !isAnswerDue) continue;
      yield { at: node, message: message("trap.returnInForEach") };
    }
  }
}

export function* pythonArguments(code: Code): Iterable<Trap> {
  for (const call of callsOfMethods(code, /^(pop|split|length|join)$/)) {
    const { callee, arguments: given } = call;
    const rest: Range = [callee.property.range![0], call.range![1]];
    const method = callee.computed ? "" : keyName(callee);
    if (method === "pop" && given.length === 1 && numberIn(given[0]) !== -1) {
      const isFirst = numberIn(given[0]) === 0;
      const better = isFirst ? "shift()" : `splice(${code.text(given[0])}, 1)[0]`;
      const key = isFirst ? "trap.popFirst" : "trap.popAt";
      yield { at: rest, message: quoting(key, { better }), fix: rewrite(rest, better) };
    } else if (method === "split" && given.length === 0) {
      const fix = rewrite(rest, String.raw`trim().split(/\s+/)`);
      yield { at: rest, message: message("trap.splitByNothing"), fix };
    } else if (method === "length" && given.length === 0) {
      const explains: Trap["explains"] = {
        node: call,
        errors: ["run.notAFunction", "run.badCall"],
      };
      yield {
        at: rest,
        message: message("trap.calledLength"),
        fix: rewrite(rest, "length"),
        explains,
      };
    } else if (method === "join" && given.length === 1 && kindOf(code, callee.object) === "text") {
      const better = `${code.outerText(given[0])}.join(${code.text(callee.object)})`;
      yield {
        at: call,
        message: quoting("trap.joinOnText", { better }),
        fix: rewrite(call.range!, better),
        explains: { node: callee, errors: ["run.notAFunction", "run.badCall"] },
      };
    }
  }
}

/** `Math.min(list)`, and `px([r, c])` where `px` takes `(r, c)`. */
export function* unspreadArray(code: Code): Iterable<Trap> {
  for (const call of code.all("CallExpression")) {
    const list = call.arguments.at(-1);
    if (!list || call.arguments.some(({ type }) => type === "SpreadElement")) continue;
    const isExtreme =
      /^Math\.(min|max)$/.test(globalCalledBy(code, call)) && call.arguments.length === 1;
    if (!isExtreme && !lacksArgument(code, call)) continue;
    const kind = kindOf(code, list);
    if (kind && kind !== "array") continue;
    yield {
      at: call,
      message: quoting("trap.unspread", { name: code.text(call.callee), list: code.text(list) }),
      fix: add(code.outerRange(list)[0], "..."),
      when: kind ? undefined : { test: "array", node: list },
    };
  }
}

function lacksArgument(code: Code, { callee, arguments: given }: ES.CallExpression): boolean {
  const params = ownFunction(code, callee)?.params ?? [];
  const [last, missing] = params.slice(given.length - 1);
  if (last?.type !== "Identifier" || missing?.type !== "Identifier") return false;
  if ("optional" in missing && missing.optional) return false;
  const isUsedAsList = readsOf(code, last).some((read) => {
    const user = code.parentOf(read);
    return user.type === "ForOfStatement" || ("object" in user && user.object === read);
  });
  const reads = readsOf(code, missing);
  const isCoordinate = (read: ES.Node): boolean =>
    /^(Member|Array)Ex/.test(code.parentOf(read).type);
  return (
    !isUsedAsList && (isReliedOn(code, ...reads) || (reads.length > 0 && reads.every(isCoordinate)))
  );
}

/** `pensize(width=3)`. */
export function* keywordArguments(code: Code): Iterable<Trap> {
  for (const node of code.all("AssignmentExpression")) {
    const call = code.parentOf(node);
    const { left, right, operator } = node;
    if (!("arguments" in call) || operator !== "=" || left.type !== "Identifier") continue;
    const params = ownFunction(code, call.callee)?.params ?? [];
    const names = params.map((param) => code.text(param).split(/[\s=:?]/)[0]);
    if (code.isBracketed(node) || (code.bindingOf(left) && !names.includes(left.name))) continue;
    const position = call.arguments.indexOf(node);
    const isInPlace =
      params.length > 0 ? names[position] === left.name : call.arguments.length === 1;
    yield {
      at: node,
      message: message("trap.keywordArgument", { name: left.name }),
      fix: isInPlace ? remove(code.source, [left.range![0], code.outerRange(right)[0]]) : undefined,
      explains: {
        node: code.statementAround(node),
        errors: ["run.undefinedName", "run.readOnly", "run.constant"],
        name: left.name,
      },
    };
  }
}

export function* sorting(code: Code): Iterable<Trap> {
  for (const call of callsOfMethods(code, /^(sort|toSorted)$/)) {
    const [order] = call.arguments;
    if (!order && !isOptional(call)) {
      yield {
        at: call,
        message: message("trap.sortedAsText"),
        fix: add(call.range![1] - 1, "(a, b) => a - b"),
        when: { test: "missorted", node: call.callee.object },
      };
    } else if (order?.type === "ArrowFunctionExpression") {
      const answersYesOrNo =
        order.body.type === "BinaryExpression" && ORDER.test(order.body.operator);
      if (answersYesOrNo || order.params.length === 1)
        yield { at: order, message: message("trap.sortOrder") };
    }
  }
}
