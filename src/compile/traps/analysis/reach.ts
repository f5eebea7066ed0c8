import type * as ES from "estree";
import { keyName } from "../../syntax.ts";
import { isMadeForEachRun } from "../sketch-names.ts";
import type { Code } from "./code.ts";

const WAYS_IN = /[pP]rototype|__proto__|constructor|Descriptor|Reflect|Function|globalThis/;

/**
 * Whether a sketch only calls the built-ins, and so does not change them or look through the
 * globals. One that goes out of its way to hide that it does can confuse only its own later runs.
 */
export function onlyCallsBuiltins(code: Code): boolean {
  function isCalled(node: ES.Node): boolean {
    const user = code.parentOf(node);
    return "callee" in user && user.callee === node;
  }

  function isHarmless(id: ES.Identifier): boolean {
    if (isCalled(id) || isMadeForEachRun(id.name)) return true;
    if (/^(undefined|NaN|Infinity)$/.test(id.name)) return true;
    const user = code.parentOf(id);
    if (user.type !== "MemberExpression" || user.object !== id) return false;
    const isConstant = /^[A-Z][A-Z\d_]*$/.test(keyName(user) ?? "");
    return isCalled(user) || (isConstant && !code.isStoredIn(user) && !code.isUpdated(user));
  }

  return !WAYS_IN.test(code.source) && code.globals.every(isHarmless);
}
