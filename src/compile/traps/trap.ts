import type * as ES from "estree";
import { message, type Message, type MessageKey } from "../../messages/message.ts";
import type { Fix } from "../../trace/trace.ts";
import type { SentryTest } from "../program.ts";
import type { Code } from "./analysis/code.ts";
import type { Range } from "./analysis/tree.ts";
import { shown } from "./fixes.ts";

/** What a detector finds. Without `when` or `isOnlyExplanation`, it is a warning at once. */
export interface Trap {
  at: ES.Node | Range;
  message: Message;
  fix?: Fix;
  /** It holds only if the run finds so, in the node's value or operands. */
  when?: { test: SentryTest; node: ES.Node; detail?: string | number; isFatal?: boolean };
  /** It takes the place of an error of these kinds inside the node, about this name if any. */
  explains?: { node: ES.Node; errors: MessageKey[]; name?: string };
  isOnlyExplanation?: boolean;
}

export type Detector = (code: Code) => Iterable<Trap>;

/** A message whose values are pieces of code. */
export function quoting(key: MessageKey, pieces: Record<string, string>): Message {
  const values = Object.entries(pieces).map(([name, code]) => [name, shown(code)]);
  return message(key, Object.fromEntries(values));
}
