// What comes from `input` or `split` is text, however much it looks like a number.
import type * as ES from "estree";
import type { TestName } from "../compiler/runtime-checks.ts";
import type { Code } from "./analysis/code.ts";
import { holdersOf, itemsOf, loopVariable, readsOf } from "./analysis/flow.ts";
import { kindOf } from "./analysis/kinds.ts";
import { originsOf } from "./analysis/origins.ts";
import {
  callOn,
  callsOfMethods,
  EQUALITY,
  globalCalledBy,
  methodOf,
  otherOperand,
  type MethodCall,
} from "./analysis/shapes.ts";
import { quoting, rewrite, type Change, type Finding } from "./finding.ts";
import { meansPositions } from "./in-keyword.ts";

const CLEANUP_METHODS =
  /^(trim|trimStart|trimEnd|toLowerCase|toUpperCase|normalize|replace|replaceAll)$/;

function inputCalls(code: Code): ES.Node[] {
  const isQuestion = (call: ES.Node): boolean =>
    /^(input|(\w+\.)?textinput)$/.test(globalCalledBy(code, call));
  return code.all("CallExpression").filter(isQuestion);
}

/** The expressions that may hold one of these texts, as it is, trimmed or otherwise cleaned up. */
function textHolders(code: Code, texts: ES.Node[]): Set<ES.Node> {
  const holders = new Set(texts.flatMap((text) => holdersOf(code, text)));
  for (const holder of holders) {
    const tidied = callOn(code, holder, CLEANUP_METHODS);
    for (const next of tidied ? holdersOf(code, tidied) : []) holders.add(next);
  }
  return holders;
}

export function* textAsNumber(code: Code): Iterable<Finding> {
  const pieces = callsOfMethods(code, /^(split|match)$/)
    .filter(({ arguments: [by] }) => !(by?.type === "Literal" && by.value === ""))
    .flatMap((call) => itemsOf(code, holdersOf(code, call)));
  const keys = code
    .all("ForInStatement")
    .filter((loop) => meansPositions(code, loopVariable(loop), loop.right))
    .flatMap((loop) => readsOf(code, loopVariable(loop)));
  const typed = [...textHolders(code, [...inputCalls(code), ...pieces, ...keys])];
  const pairs = typed
    .map((text) => code.parentOf(text))
    .filter(({ type }) => type === "ArrayExpression");
  const texts = new Set([
    ...typed,
    ...pairs.flatMap((pair) => itemsOf(code, holdersOf(code, pair))),
  ]);

  for (const text of texts) {
    const user = code.parentOf(text);
    const finding: Finding = {
      at: text,
      message: quoting("warning.textAsNumber", { text: code.text(text) }),
      fix: rewrite(text.range!, `Number(${code.text(text)})`),
    };
    if (user.type === "BinaryExpression" && /^(\+|[=!]==|[<>]=?)$/.test(user.operator)) {
      const other = otherOperand(user, text);
      if (!texts.has(other) && kindOf(code, other) === "text") continue;
      if (texts.has(other))
        finding.fix!.changes = [user.left, user.right].map((side) => converted(code, side));
      const test = testFor(user.operator);
      yield { ...finding, at: user, when: { test, node: user, detail: Number(texts.has(other)) } };
    } else if (user.type === "AssignmentExpression" && user.operator === "+=") {
      const isTarget = user.left === text;
      const declarer = code.bindingOf(user.left)?.declarer;
      const total = declarer?.type === "VariableDeclarator" && declarer.init;
      const other = isTarget ? user.right : total;
      if (!other || kindOf(code, other) !== "number") continue;
      const when: Finding["when"] = { test: "digits", node: isTarget ? user : text };
      yield { ...finding, fix: isTarget ? undefined : finding.fix, when };
    } else if (
      globalCalledBy(code, user) === "Array" &&
      (user as ES.CallExpression).arguments.length === 1
    ) {
      yield { ...finding, when: { test: "digits", node: text } };
    }
  }
}

function testFor(operator: string): TestName {
  if (operator === "+") return "addedText";
  return EQUALITY.test(operator) ? "equatedText" : "orderedText";
}

function converted(code: Code, node: ES.Node): Change {
  return { from: node.range![0], to: node.range![1], insert: `Number(${code.text(node)})` };
}

/** The separator that each answer to `input` is split at, so that `3 4` and `3,4` can both work. */
export function* answerSeparators(code: Code): Iterable<[ES.Node, string]> {
  for (const question of inputCalls(code)) {
    const holders = [...textHolders(code, [question])];
    let splits = holders.flatMap((holder) => callOn(code, holder, /^split$/) ?? []);
    if (splits.length === 0 && holders.some((holder) => isStoredElsewhere(code, holder)))
      splits = callsOfMethods(code, /^split$/);
    const separators = new Set(splits.flatMap((split) => separatorOf(code, split) ?? []));
    if (separators.size === 1) yield [question, [...separators][0]];
  }
}

/** Whether it goes where it cannot be followed, so that any `split` may be the one. */
function isStoredElsewhere(code: Code, node: ES.Node): boolean {
  const user = code.parentOf(node);
  if (user.type === "AssignmentExpression") return user.left.type !== "Identifier";
  // A method of the sketch's own has the empty name.
  if (user.type === "CallExpression" && user.callee.type === "MemberExpression")
    return ["push", "set", ""].includes(methodOf(code, user));
  return /^(ArrayExpression|Property|ArrowFunctionExpression|ReturnStatement)$/.test(user.type);
}

function separatorOf(code: Code, { arguments: [given] }: MethodCall): string | undefined {
  const [by, ...others] = given ? originsOf(code, given) : [];
  if (by?.type !== "Literal" || others.length > 0) return undefined;
  const { value } = by;
  if (typeof value === "string") return /^[ ,，]{1,3}$/.test(value) ? value : undefined;
  if (!(value instanceof RegExp)) return undefined;
  return [" ", ",", "，", ", "].find((each) => `3${each}4`.split(value).join("|") === "3|4");
}
