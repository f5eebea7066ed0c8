// Reads examples.txt: one call a line, such as `factorial(3) -> 6`.
import JSON5 from "json5";
import { StudentError } from "../../messages/message.ts";
import { shorten } from "../../messages/text.ts";
import type { ExampleCall, ExampleList } from "./check.ts";

const MOST_CALLS = 200;
const MOST_LINE_CHARACTERS = 5000;

const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*/u;
const RECURSIVE = /^recursive\s*(?:[:：]\s*(.*))?$/i;
/** A word processor's quotes count too. */
const QUOTED = /("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|“[^”]*”|‘[^’]*’)/;
const ARROW = /->|=>|→|={1,3}/;
/** What a teacher of Python, or one with a Chinese keyboard, types for JSON. */
const AS_JSON: Record<string, string> = {
  ...{ True: "true", False: "false", None: "null" },
  ...{ "(": "[", ")": "]", "（": "[", "）": "]", "，": ",", "：": ":", "−": "-" },
};

/** Throws a `StudentError` whose values have the `line`. */
export function readExamples(text: string): ExampleList {
  const list: ExampleList = { calls: [], recursive: [] };
  text.split(/\r\n?|\n/).forEach((typed, i) => {
    const line = i + 1;
    if (typed.length > MOST_LINE_CHARACTERS)
      throw new StudentError("examples.longLine", { line, most: MOST_LINE_CHARACTERS });
    const [call, ...results] = splitAtArrows(typed).map((part) => part.trim());
    if (call === "" && results.length === 0) return;
    const required = results.length === 0 && RECURSIVE.exec(call);
    if (required) list.recursive.push(...(required[1] ?? "").replace(/\[.*]/, "").split(/[\s,]+/));
    else list.calls.push(readCall(call, results, { line, text: shorten(typed.trim(), 60) }));
    if (list.calls.length > MOST_CALLS)
      throw new StudentError("examples.tooMany", { line, most: MOST_CALLS });
  });
  return list;
}

/** The parts of a line, in JSON's spelling and without its comment. Text in quotes is left alone. */
function splitAtArrows(line: string): string[] {
  const parts = [""];
  for (const [i, piece] of line.split(QUOTED).entries()) {
    if (i % 2 === 1) {
      parts[parts.length - 1] += /^["']/.test(piece) ? piece : JSON.stringify(piece.slice(1, -1));
      continue;
    }
    const [code, comment] = piece.split(/#|\/\//);
    const [first, ...rest] = code
      .replace(/\b(?:True|False|None)\b|[()（），：−]/g, (typed) => AS_JSON[typed])
      .replace(/;\s*$/, "")
      .split(ARROW);
    parts[parts.length - 1] += first;
    parts.push(...rest);
    if (comment !== undefined) break;
  }
  return parts;
}

function readCall(
  call: string,
  results: string[],
  place: { line: number; text: string },
): ExampleCall {
  function parse(json: string): unknown {
    try {
      return JSON5.parse(json);
    } catch {
      throw new StudentError("examples.badValue", place);
    }
  }
  const name = NAME.exec(call)?.[0] ?? "";
  const args = call.slice(name.length).trim();
  if (!name || !/^\[.*]$/.test(args) || results.length > 1)
    throw new StudentError("examples.notCall", place);
  const example = { name, args: parse(args) as unknown[] };
  return results.length > 0 ? { ...example, result: parse(results[0]) } : example;
}
