import type * as ES from "estree";
import { message } from "../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { kindOf } from "./analysis/kinds.ts";
import { callsOfMethods, globalCalledBy, methodOf } from "./analysis/shapes.ts";
import { rewrite } from "./fixes.ts";
import type { Trap } from "./trap.ts";

/** The `n` of `Array(n)`. */
export function lengthOfEmpty(code: Code, node: ES.Node): ES.Node | undefined {
  if (globalCalledBy(code, node) !== "Array") return undefined;
  const [length, ...more] = (node as ES.CallExpression).arguments;
  if (!length || more.length > 0 || length.type === "SpreadElement") return undefined;
  return (kindOf(code, length) ?? "number") === "number" ? length : undefined;
}

/** `Array(n).map(…)` never calls its callback. */
export function* skippedPlaces(code: Code): Iterable<Trap> {
  for (const call of callsOfMethods(code, /^(map|forEach|flatMap)$/)) {
    const list = call.callee.object;
    const binding = code.bindingOf(list);
    const declarer = binding?.writes.length === 1 ? binding.declarer : undefined;
    const made = (declarer?.type === "VariableDeclarator" && declarer.init) || list;
    const length = lengthOfEmpty(code, made);
    if (!length) continue;
    yield {
      at: call,
      message: message("trap.skippedPlaces", { method: methodOf(code, call) }),
      fix: rewrite(made.range!, `Array.from({ length: ${code.text(length)} })`),
      // One that has a name may have been filled since.
      when: binding && { test: "allEmpty", node: list },
    };
  }
}
