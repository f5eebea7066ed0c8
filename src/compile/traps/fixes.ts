import { message } from "../../messages/message.ts";
import { shorten } from "../../messages/text.ts";
import type { Fix } from "../../trace/trace.ts";
import type { Range } from "./analysis/tree.ts";

export type Change = Fix["changes"][number];

const LONGEST_QUOTE = 60;

/** Code as a message can show it: short, on one line, and with no backtick to end its span. */
export function shown(code: string): string {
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
