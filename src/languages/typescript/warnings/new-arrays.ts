// Mistakes in making an array: places left empty, and one row shared by a whole grid.
import type * as ES from "estree";
import { message } from "../../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { depthsChanged } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import { callsOfMethods, globalCalledBy, methodOf } from "./analysis/shapes.ts";
import { contains } from "./analysis/tree.ts";
import { rewrite, type Finding } from "./finding.ts";

/** The `n` of `Array(n)`. */
function lengthOfEmpty(code: Code, node: ES.Node): ES.Node | undefined {
  if (globalCalledBy(code, node) !== "Array") return undefined;
  const [length, ...more] = (node as ES.CallExpression).arguments;
  if (!length || more.length > 0 || length.type === "SpreadElement") return undefined;
  return (kindOf(code, length) ?? "number") === "number" ? length : undefined;
}

/** `Array(n).map(…)` never calls its callback. */
export function* skippedPlaces(code: Code): Iterable<Finding> {
  for (const call of callsOfMethods(code, /^(map|forEach|flatMap)$/)) {
    const list = call.callee.object;
    const binding = code.bindingOf(list);
    const declarer = binding?.writes.length === 1 ? binding.declarer : undefined;
    const made = (declarer?.type === "VariableDeclarator" && declarer.init) || list;
    const length = lengthOfEmpty(code, made);
    if (!length) continue;
    yield {
      at: call,
      message: message("warning.skippedPlaces", { method: methodOf(code, call) }),
      fix: rewrite(made.range!, `Array.from({ length: ${code.text(length)} })`),
      // One that has a name may have been filled since.
      when: binding && { test: "allEmpty", node: list },
    };
  }
}

export function* filledWithOne(code: Code): Iterable<Finding> {
  for (const call of callsOfMethods(code, /^fill$/)) {
    const [filler] = call.arguments;
    const kind = filler && kindOf(code, filler);
    if (kind !== "array" && kind !== "object" && kind !== "setOrMap") continue;
    const depths = depthsChangedIn(code, call);
    // A value such as `[-1, -1]` may be a placeholder, which is replaced and never changed.
    const isPlaceholder =
      depths.includes(1) ||
      filler.type === "Identifier" ||
      (filler.type === "ArrayExpression" && filler.elements.length > 0) ||
      filler.type === "ObjectExpression";
    const isCopied = methodOf(code, code.parentOf(code.parentOf(call))) === "map";
    if (isCopied || (isPlaceholder && !depths.some((depth) => depth > 1))) continue;

    const length = lengthOfEmpty(code, call.callee.object);
    const made = filler.type === "ObjectExpression" ? `(${code.text(filler)})` : code.text(filler);
    const isNew = filler.type !== "Identifier" && call.arguments.length === 1;
    const better = length && isNew && `Array.from({ length: ${code.text(length)} }, () => ${made})`;
    const isRow = kind === "array" && code.text(filler) !== "[]";
    yield {
      at: call,
      message: message(isRow ? "warning.sharedRow" : "warning.sharedList"),
      fix: better ? rewrite(call.range!, better) : undefined,
    };
  }
}

/** Counts from this array, also where it is a row that a callback makes for a larger one. */
function depthsChangedIn(code: Code, list: ES.Node): number[] {
  const maker = callbackUserOf(code, list);
  if (!maker) return depthsChanged(code, list);
  return depthsChangedIn(code, maker).map((depth) => depth - 1);
}

/** The `Array.from` or `map` whose callback has this as its result. */
function callbackUserOf(code: Code, result: ES.Node): ES.Node | undefined {
  const { type } = code.parentOf(result);
  if (type !== "ArrowFunctionExpression" && type !== "ReturnStatement") return undefined;
  const call = code.parentOf(code.functionAround(result)!);
  const isMaker = globalCalledBy(code, call) === "Array.from" || methodOf(code, call) === "map";
  return isMaker ? call : undefined;
}

/** A row that is made once, and then pushed in a loop or returned by a callback. */
export function* repeatedRow(code: Code): Iterable<Finding> {
  for (const { reads, writes, id, declarer } of code.bindings) {
    if (declarer.type !== "VariableDeclarator" || writes.length > 1) continue;
    for (const row of reads) {
      const grid = callbackUserOf(code, row) ?? listPushedTo(code, row);
      if (!grid || kindOf(code, row) !== "array") continue;
      const repeater = code.closest(row, ({ type }) => /^(For|While|DoWhile)|Function/.test(type));
      if (!repeater || repeater.type === "FunctionDeclaration" || contains(repeater, id)) continue;
      const lists = code.bindingOf(grid)?.reads ?? [grid];
      if (lists.some((list) => depthsChanged(code, list).includes(2)))
        yield { at: row, message: message("warning.sharedRow") };
    }
  }
}

function listPushedTo(code: Code, item: ES.Node): ES.Node | undefined {
  const call = code.parentOf(item);
  if (call.type !== "CallExpression" || methodOf(code, call) !== "push") return undefined;
  return (call.callee as ES.MemberExpression).object;
}
