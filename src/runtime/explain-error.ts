import type { Program } from "../compile/program.ts";
import { message, StudentError, type Message, type MessageKey } from "../messages/message.ts";
import type { Place, Problem } from "../trace/trace.ts";
import { formatValue, shorten } from "./format.ts";

/** The name under which the sketch's code appears in stack traces. */
export const SCRIPT_NAME = "turtle-maze-sketch.js";

const QUOTE_LENGTH = 60;
const TEXT_LENGTH = 300;

const MISSING_ON_PURPOSE: [RegExp, MessageKey][] = [
  [/^((set|clear)(Timeout|Interval|Immediate)|requestAnimationFrame|sleep)$/, "run.noTimers"],
  [/^(Promise|queueMicrotask)$/, "run.noAsync"],
  [/^(require|importScripts)$/, "run.noImports"],
  [/^(alert|prompt|confirm)$/, "run.noDialogs"],
  [/^(window|document|fetch|XMLHttpRequest|WebSocket|localStorage|process|eval)$/, "run.noOutside"],
];

/** Engines' wordings, V8's first. A group captures the name or value that the message mentions. */
const WORDINGS: [RegExp, MessageKey][] = [
  [
    /^(.+) is not defined$|^Can't find variable: (.+)|undeclared variable (.+)/,
    "run.undefinedName",
  ],
  [/^can(?:not|'t) access (?:lexical declaration )?'(.+)' before init/i, "run.tooEarly"],
  [/^Assignment to constant|^invalid assignment to const/, "run.constant"],
  [
    /read only property '(.+)' of object '(?:#<\w*(?:Object|Scope)>|\[object global\])'/,
    "run.readOnly",
  ],
  [/is not iterable/, "run.notAList"],
  [/^Cannot (?:read|set) properties of (\w+)|^can't access property .* is (\w+)$/, "run.noObject"],
  [/^Cannot destructure .* as it is (\w+)/, "run.noObject"],
  [/is not a function/, "run.notAFunction"],
];

export function isStackOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && /call stack size|too much recursion/.test(thrown.message);
}

/** `statement` is where the run was, for values that carry no stack trace. */
export function explainError(thrown: unknown, program: Program, statement?: Place): Problem {
  const place = findPlace(thrown, program) ?? statement;
  const code = place ? program.source.slice(place.from, place.to).split("\n")[0] : "";
  const isOwn = !!statement && program.source.startsWith("throw", statement.from);
  return { message: describe(thrown, shorten(code, QUOTE_LENGTH), isOwn), place };
}

function describe(thrown: unknown, code: string, isOwn: boolean): Message {
  if (thrown instanceof StudentError) return thrown.detail;
  if (isOwn || !(thrown instanceof Error)) {
    return message("run.thrown", { text: formatValue(thrown, TEXT_LENGTH) });
  }
  for (const [wording, key] of WORDINGS) {
    const match = wording.exec(thrown.message);
    if (!match) continue;
    const name = match.slice(1).find(Boolean) ?? "";
    const missing = MISSING_ON_PURPOSE.find(([names]) => names.test(name));
    return message(key === "run.undefinedName" && missing ? missing[1] : key, { name, code });
  }
  return message("run.other", { text: shorten(String(thrown), TEXT_LENGTH) });
}

/** The innermost piece of source behind the topmost frame of the sketch in the stack trace. */
function findPlace(thrown: unknown, { code, spans }: Program): Place | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const frame = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec(String(thrown.stack));
  if (!frame) return undefined;
  const linesBefore = code.split(/[\n\u2028\u2029]/).slice(0, Number(frame[1]) - 1);
  const offset = linesBefore.reduce((sum, line) => sum + line.length + 1, Number(frame[2]) - 1);
  return spans.findLast(({ from, to }) => from <= offset && offset < to)?.place;
}
