import { message } from "../../messages/message.ts";
import type { Code } from "./analysis/code.ts";
import { callsOfMethods, isOptional, ORDER } from "./analysis/shapes.ts";
import { add } from "./fixes.ts";
import type { Trap } from "./trap.ts";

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
