// What a detector reports, and helpers that build its message and its fix.
import type * as ES from "estree";
import { message, type Message, type MessageKey } from "../../../messages/message.ts";
import { shorten } from "../../../messages/text.ts";
import type { Fix } from "../../../trace/trace.ts";
import type { TestName } from "../compiler/runtime-checks.ts";
import type { Code } from "./analysis/code.ts";
import type { Range } from "./analysis/tree.ts";

/** A likely mistake. It is reported as a warning, unless a condition below says otherwise. */
export interface Finding {
  at: ES.Node | Range;
  message: Message;
  fix?: Fix;
  /** A run-time check of the node's value or operands, which must confirm it. */
  when?: { test: TestName; node: ES.Node; detail?: string | number; isFatal?: boolean };
  /** It replaces an error of these kinds inside the node. With `name`, only one about that name. */
  explains?: { node: ES.Node; errors: MessageKey[]; name?: string };
  /** It is shown only in place of such an error. */
  isOnlyExplanation?: boolean;
  /** It is shown only if the run ends with nothing drawn or printed. */
  isOnlyIfBlank?: boolean;
}

export type Detector = (code: Code) => Iterable<Finding>;

/** A message whose values are pieces of code. */
export function quoting(key: MessageKey, pieces: Record<string, string>): Message {
  const values = Object.entries(pieces).map(([name, code]) => [name, shown(code)]);
  return message(key, Object.fromEntries(values));
}

/** Why a sketch does not parse, in better words than the parser's. */
export interface SyntaxMistake {
  range: Range;
  message: Message;
  fix?: Fix;
  /** The language that the source seems to be in instead. */
  language?: string;
}

export type Change = Fix["changes"][number];

const LONGEST_QUOTE = 60;

/** Code as a message can show it: short, on one line, and with no backtick to end its span. */
function shown(code: string): string {
  const line = code.replace(/\s+/g, " ").replaceAll("`", "'");
  return shorten(line, LONGEST_QUOTE);
}

export function rewrite([from, to]: Range, insert: string): Fix {
  return { label: message("fix.write", { code: shown(insert) }), changes: [{ from, to, insert }] };
}

export function add(at: number, insert: string): Fix {
  const label = message("fix.add", { code: shown(insert.trim()) });
  return { label, changes: [{ from: at, to: at, insert }] };
}

export function remove(source: string, [from, to]: Range): Fix {
  const label = message("fix.remove", { code: shown(source.slice(from, to).trim()) });
  return { label, changes: [{ from, to, insert: "" }] };
}
