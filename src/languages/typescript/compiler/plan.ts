import type * as ES from "estree";
import { CALLBACK_TAKERS } from "./program.ts";
import type { Survey } from "./survey.ts";
import { isFunction, keyName, type FunctionNode } from "./syntax.ts";

/**
 * Which functions keep their calls on the heap, and which calls go through the runtime.
 * Either choice means the same to the sketch: native is faster, and the heap is deeper.
 */
export interface Plan {
  onHeap: Set<FunctionNode>;
  isDirect(call: ES.SimpleCallExpression): boolean;
}

const BUILT_IN_METHODS = new Set(
  [Array, String, Number, Map, Set].flatMap(({ prototype }) =>
    Object.getOwnPropertyNames(prototype),
  ),
);

/** Each round frees at least one more link of a chain of calls. Only a huge sketch has longer ones. */
const MOST_ROUNDS = 40;

/** A function stays native if no call in it can lead into a recursion. */
export function plan({ functions, valuesByName, memberNames }: Survey): Plan {
  const onHeap = new Set<FunctionNode>();
  for (const [node, { canWrap }] of functions) if (canWrap && !node.generator) onHeap.add(node);

  const nativeNames = new Map<string, boolean>();

  function isNative(value: ES.Node | null | undefined): boolean {
    if (value?.type !== "Identifier") return !!value && isFunction(value) && !onHeap.has(value);
    const { name } = value;
    if (!nativeNames.has(name))
      nativeNames.set(name, valuesByName.get(name)?.every(isNative) ?? true);
    return nativeNames.get(name)!;
  }

  function isDirect({ callee, arguments: [first] }: ES.SimpleCallExpression): boolean {
    if (callee.type === "Super") return true;
    if (callee.type !== "MemberExpression") {
      const takesCallback = callee.type === "Identifier" && CALLBACK_TAKERS.has(callee.name);
      return isNative(callee) && (!takesCallback || isNative(first));
    }
    const name = keyName(callee);
    if (name === undefined || memberNames.has(name)) return false;
    if (CALLBACK_TAKERS.has(name)) return isNative(first);
    const isOnGlobal = callee.object.type === "Identifier" && !valuesByName.has(callee.object.name);
    return isOnGlobal || BUILT_IN_METHODS.has(name);
  }

  for (let round = 0, before = 0; round < MOST_ROUNDS && onHeap.size !== before; round++) {
    before = onHeap.size;
    for (const node of onHeap) if (functions.get(node)!.calls.every(isDirect)) onHeap.delete(node);
    nativeNames.clear();
  }

  return { onHeap, isDirect };
}
