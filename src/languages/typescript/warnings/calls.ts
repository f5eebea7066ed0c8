// Functions that are called in the wrong way, or not at all.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import { isFunction, keyName, type FunctionNode } from "../compiler/syntax.ts";
import type { Code } from "./analysis/code.ts";
import { callsReachedFrom, holdersOf, readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import { ownFunction } from "./analysis/origins.ts";
import {
  ARITHMETIC,
  callsOfMethods,
  globalCalledBy,
  isCondition,
  isOptional,
  methodOf,
  numberIn,
  ORDER,
} from "./analysis/shapes.ts";
import { contains, type Range } from "./analysis/tree.ts";
import { allowsForMissing, crashesIfMissing, isReliedOn } from "./analysis/usage.ts";
import { add, quoting, remove, rewrite, type Finding } from "./finding.ts";
import { isSketchFunction } from "./sketch-names.ts";

const DRAWING_COMMANDS =
  /^(forward|fd|back(ward)?|bk|goto|setpos(ition)?|circle|dot|stamp|write|paint|ellipse|rect|line)$/;

export function* uncalled(code: Code): Iterable<Finding> {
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
      message: quoting("warning.uncalled", { name: code.text(node) }),
      fix: own?.params.length ? undefined : add(node.range![1], "()"),
      when: isSure ? undefined : { test: "function", node },
    };
  }
}

/** `const pen = Turtle`, where `pen` is then used as what the function returns. */
export function* storedUncalled(code: Code): Iterable<Finding> {
  for (const declarator of code.all("VariableDeclarator")) {
    const { id, init } = declarator;
    if (!init) continue;
    const [own, global] = [ownFunction(code, init), code.globalName(init)];
    if (!own && !isSketchFunction(global) && global !== "Set" && global !== "Map") continue;
    const binding = code.bindingOf(id);
    if (binding && binding.writes.length > 1) continue;
    for (const use of binding?.reads.filter((read) => isUsedAsData(code, read)) ?? [init]) {
      const better = `${global === "Set" || global === "Map" ? "new " : ""}${code.text(init)}()`;
      yield {
        at: init,
        message: quoting("warning.uncalled", { name: code.text(init) }),
        fix:
          own?.params.length || global === "makeBoard" ? undefined : rewrite(init.range!, better),
        explains: {
          node: code.statementAround(use),
          errors: ["run.notAFunction", "run.noObject", "run.notAList"],
        },
      };
    }
  }
}

function isUsedAsData(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (user.type === "BinaryExpression") return !/^([=!]==?|instanceof|in)$/.test(user.operator);
  const name = user.type === "MemberExpression" ? keyName(user) : undefined;
  if (name && (code.ownMembers.has(name) || name in Function)) return false;
  return crashesIfMissing(code, node);
}

/** A function that would draw or print, in a sketch that never calls it and so shows nothing. */
export function* neverCalled(code: Code): Iterable<Finding> {
  const unused = code.bindings.filter(({ id, scope, reads }) => {
    const own = scope === code.program && ownFunction(code, id);
    return own && reads.every((read) => contains(own, read));
  });
  const setup = unused.find(({ name }) => name === "setup");
  const showing = unused.filter(({ id }) => wouldShow(code, ownFunction(code, id)!));
  // The main function is likelier than its helpers to be recursive, or to come last.
  const main = setup ?? showing.find(({ reads }) => reads.length > 0) ?? showing.at(-1);
  if (!main) return;
  const key = setup ? "warning.p5Setup" : "warning.neverCalled";
  yield { at: main.id, message: message(key, { name: main.name }), isOnlyIfBlank: true };
}

function wouldShow(code: Code, start: FunctionNode): boolean {
  // One that returns a value may be meant for a check to call, and print only for debugging.
  const givesValue = code.returnsOf(start).some(({ argument }) => argument);
  return callsReachedFrom(code, start).some((call) => {
    const name = methodOf(code, call) || globalCalledBy(code, call);
    return /^(print|log)$/.test(name) ? !givesValue : DRAWING_COMMANDS.test(name);
  });
}

export function* returnInForEach(code: Code): Iterable<Finding> {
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
      yield { at: node, message: message("warning.returnInForEach") };
    }
  }
}

export function* pythonArguments(code: Code): Iterable<Finding> {
  for (const call of callsOfMethods(code, /^(pop|split|length|join)$/)) {
    const { callee, arguments: given } = call;
    const rest: Range = [callee.property.range![0], call.range![1]];
    const method = callee.computed ? "" : keyName(callee);
    if (method === "pop" && given.length === 1 && numberIn(given[0]) !== -1) {
      const isFirst = numberIn(given[0]) === 0;
      const better = isFirst ? "shift()" : `splice(${code.text(given[0])}, 1)[0]`;
      const key = isFirst ? "warning.popFirst" : "warning.popAt";
      yield { at: rest, message: quoting(key, { better }), fix: rewrite(rest, better) };
    } else if (method === "split" && given.length === 0) {
      const fix = rewrite(rest, String.raw`trim().split(/\s+/)`);
      yield { at: rest, message: message("warning.splitByNothing"), fix };
    } else if (method === "length" && given.length === 0) {
      const explains: Finding["explains"] = {
        node: call,
        errors: ["run.notAFunction", "run.badCall"],
      };
      yield {
        at: rest,
        message: message("warning.calledLength"),
        fix: rewrite(rest, "length"),
        explains,
      };
    } else if (method === "join" && given.length === 1 && kindOf(code, callee.object) === "text") {
      const better = `${code.outerText(given[0])}.join(${code.text(callee.object)})`;
      yield {
        at: call,
        message: quoting("warning.joinOnText", { better }),
        fix: rewrite(call.range!, better),
        explains: { node: callee, errors: ["run.notAFunction", "run.badCall"] },
      };
    }
  }
}

/** `edge(size / 3)` for `edge(size, level)`, if the run goes on to calculate with `level`. */
export function* missingArgument(code: Code): Iterable<Finding> {
  for (const call of code.all("CallExpression")) {
    const { callee, arguments: given } = call;
    if (given.some(({ type }) => type === "SpreadElement") || isUnspread(code, call)) continue;
    const called = ownFunction(code, callee);
    for (const param of called?.params.slice(given.length) ?? []) {
      if (param.type !== "Identifier" || ("optional" in param && param.optional)) continue;
      const holders = holdersOf(code, ...readsOf(code, param));
      const needed = holders.filter((each) => needsValue(code, each));
      if (needed.length === 0 || holders.some((each) => allowsForMissing(code, each))) continue;
      // A recursion that misses its `level === 0` may never get as far as `level - 1`.
      const compared = holders.filter((each) => code.parentOf(each).type === "BinaryExpression");
      const values = { name: code.text(callee), parameter: param.name };
      for (const node of new Set([...needed, ...(contains(called!, call) ? compared : [])]))
        yield {
          at: call,
          message: quoting("type.tooFew", values),
          when: { test: "missing", node },
        };
    }
  }
}

function isUnspread(code: Code, call: ES.CallExpression): boolean {
  const last = call.arguments.at(-1);
  return !!last && kindOf(code, last) === "array" && lacksArgument(code, call);
}

/** Whether `undefined` here is surely wrong. In `steps > limit`, it may stand for "no limit". */
function needsValue(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (user.type === "BinaryExpression") {
    const outer = code.parentOf(user);
    if (ORDER.test(user.operator)) return /For|While/.test(outer.type);
    return ARITHMETIC.test(user.operator) && outer.type !== "LogicalExpression";
  }
  if (user.type === "MemberExpression") return true;
  return /\b(forward|back(ward)?|left|right|goto)$/.test(globalCalledBy(code, user));
}

/** `Math.min(list)`, and `px([r, c])` where `px` takes `(r, c)`. */
export function* unspreadArray(code: Code): Iterable<Finding> {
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
      message: quoting("warning.unspread", { name: code.text(call.callee), list: code.text(list) }),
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
export function* keywordArguments(code: Code): Iterable<Finding> {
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
      message: message("warning.keywordArgument", { name: left.name }),
      fix: isInPlace ? remove(code.source, [left.range![0], code.outerRange(right)[0]]) : undefined,
      explains: {
        node: code.statementAround(node),
        errors: ["run.undefinedName", "run.readOnly", "run.constant"],
        name: left.name,
      },
    };
  }
}

export function* sorting(code: Code): Iterable<Finding> {
  for (const call of callsOfMethods(code, /^(sort|toSorted)$/)) {
    const [order] = call.arguments;
    if (!order && !isOptional(call)) {
      yield {
        at: call,
        message: message("warning.sortedAsText"),
        fix: add(call.range![1] - 1, "(a, b) => a - b"),
        when: { test: "missorted", node: call.callee.object },
      };
    } else if (order?.type === "ArrowFunctionExpression") {
      const answersYesOrNo =
        order.body.type === "BinaryExpression" && ORDER.test(order.body.operator);
      if (answersYesOrNo || order.params.length === 1)
        yield { at: order, message: message("warning.sortOrder") };
    }
  }
}
