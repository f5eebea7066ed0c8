// Finds how the sketch cuts each answer in two, so that `3 4` and `3,4` can be spelt to suit it.
import type * as ES from "estree";
import type { Code } from "./analysis/code.ts";
import { originsOf } from "./analysis/origins.ts";
import { callOn, callsOfMethods, methodOf, type MethodCall } from "./analysis/shapes.ts";
import { questionsIn, textHolders } from "./typed-text.ts";

/** The separator for each call of `input` whose answer is split in just one way. */
export function* answerSeparators(code: Code): Iterable<[ES.Node, string]> {
  for (const question of questionsIn(code)) {
    const holders = [...textHolders(code, [question])];
    let splits = holders.flatMap((holder) => callOn(code, holder, /^split$/) ?? []);
    if (splits.length === 0 && holders.some((holder) => isPutAway(code, holder)))
      splits = callsOfMethods(code, /^split$/);
    const separators = new Set(splits.flatMap((split) => separatorOf(code, split) ?? []));
    if (separators.size === 1) yield [question, [...separators][0]];
  }
}

/** Whether it goes where it cannot be followed, so that any `split` may be the one. */
function isPutAway(code: Code, node: ES.Node): boolean {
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
