import { spend } from "../../../engine/meter.ts";
import { message, StudentError, type Message, type MessageKey } from "../../../messages/message.ts";
import { shorten } from "../../../messages/text.ts";
import type { Place, Problem } from "../../../trace/trace.ts";
import { CALLBACK_TAKERS, type CompiledProgram } from "../compiler/program.ts";
import { countSpans } from "../compiler/spans.ts";
import { findPlace, quote } from "./error-place.ts";
import type { Exception } from "./exceptions.ts";
import { formatValue } from "./format.ts";
import { NOT_A_FUNCTION } from "./heap-stack.ts";

/** The code that failed. If the engine gave no position, it is a whole statement. */
interface Culprit {
  code: string;
  isExact: boolean;
}

const TEXT_LENGTH = 300;
/** JavaScriptCore's words for every assignment that fails. */
const ANY_ASSIGNMENT = "Attempted to assign to readonly property.";
const STORE_IN_PART = /^[^=]*[^=\s(][.[]/;

const MISSING_ON_PURPOSE: [RegExp, MessageKey][] = [
  [/^((set|clear)(Timeout|Interval|Immediate)|requestAnimationFrame|sleep)$/, "run.noTimers"],
  [/^(Promise|queueMicrotask)$/, "run.noAsync"],
  [/^(require|importScripts)$/, "run.noImports"],
  [/^(alert|prompt|confirm)$/, "run.noDialogs"],
  [/^(window|document|fetch|XMLHttpRequest|WebSocket|localStorage|process|eval)$/, "run.noOutside"],
  [/^_{3,}$/, "run.blank"],
];

/** Engines' wordings, V8's first. A group captures the name or value that the message mentions. */
const WORDINGS: [RegExp, MessageKey][] = [
  [
    /^(.+) is not defined$|^Can't find variable: (.+)|undeclared variable (.+)/,
    "run.undefinedName",
  ],
  [/^can(?:not|'t) access (?:lexical declaration )?'(.+)' before init/i, "run.tooEarly"],
  [/^Cannot access uninitialized variable/, "run.somethingTooEarly"],
  [/^Assignment to constant|^invalid assignment to const/, "run.constant"],
  [
    /read only property '(.+)' of object '(?:#<|\[object global)|^"(.+)" is read-only/,
    "run.readOnly",
  ],
  [/read only property '\d+' of string|^\d+ is read-only/, "warning.textIsFixed"],
  [/^Cannot create property|^can't assign to property/, "run.noStore"],
  [
    /is not iterable|^Spread syntax requires|^can't access property Symbol\.iterator/,
    "run.notAList",
  ],
  [/is not a function \(near/, "run.notAList"],
  [/^Cannot (?:read|set) properties of (\w+)|^(\w+) has no properties$/, "run.noObject"],
  [/^can't access property .* of (undefined|null)$| is (undefined|null)$/, "run.noObject"],
  [/^(undefined|null) is not an object/, "run.noObject"],
  [/^Cannot destructure(?: .* as it is (\w+))?|cannot be destructured$/, "run.noObject"],
  [/callback must be a function$/, "run.notACallback"],
  [/is not a constructor/, "run.notAClass"],
  [/is not a function/, "run.notAFunction"],
];

/** `statement` is where the run was, for values that carry no stack trace. */
export function explainError(
  exception: Exception,
  program: CompiledProgram,
  statement?: Place,
): Problem {
  const { thrown, site } = exception;
  if (site !== undefined) return { message: describeThrown(thrown), place: program.sites[site] };
  const exact = findPlace(thrown, program);
  const place = exact ?? statement;
  const code = quote(place, program).replace(/\s*[;{]$/, "");
  return { message: describe(thrown, { code, isExact: !!exact }, program), place };
}

/** Takes the compiler's names out of an error that the sketch has caught, and may print. */
export function rewordForSketch(thrown: unknown, program: CompiledProgram): void {
  if (!(thrown instanceof TypeError)) return;
  let text = withoutQuotedCode(String(thrown.message));
  if (text === NOT_A_FUNCTION || text.includes(program.prefix)) {
    spend(countSpans(program.spans));
    const code = quote(findPlace(thrown, program), program) || "This code";
    text = code + (/ is not (a function|a constructor|iterable)$/.exec(text)?.[0] ?? " failed");
  }
  if (text !== thrown.message) Reflect.set(thrown, "message", text);
}

/** JavaScriptCore and SpiderMonkey quote the code that failed, which may be the runtime's own. */
function withoutQuotedCode(text: string): string {
  return text
    .replace(/\.? \((evaluating|near|In) '.*/s, "")
    .replace(/^(can't access property .*?), .* is (undefined|null)$/s, "$1 of $2");
}

function describeThrown(thrown: unknown): Message {
  return message("run.thrown", { text: formatValue(thrown, TEXT_LENGTH) });
}

function describe(thrown: unknown, culprit: Culprit, program: CompiledProgram): Message {
  if (thrown instanceof StudentError) return thrown.detail;
  if (!(thrown instanceof Error)) return describeThrown(thrown);
  const { code } = culprit;
  if (thrown.message === ANY_ASSIGNMENT) return describeAssignment(code, program.source);
  for (const [wording, key] of WORDINGS) {
    const match = wording.exec(thrown.message);
    if (!match) continue;
    const name = match.slice(1).find(Boolean) ?? (key === "run.noObject" ? "undefined" : "");
    const refined = refine(key, name, culprit, thrown);
    if (refined) return message(refined, { name, code });
  }
  const text = withoutQuotedCode(String(thrown));
  if (text.includes(program.prefix)) return message("run.failed", { code, name: thrown.name });
  return message("run.other", { text: shorten(text, TEXT_LENGTH) });
}

/** Goes by what the code assigns to: a part of something, a built-in, or a constant. */
function describeAssignment(code: string, source: string): Message {
  if (STORE_IN_PART.test(code)) return message("run.noStore", { code });
  const name = /^\w*/.exec(code)![0];
  const isGiven = name in globalThis && !new RegExp(`\\bconst\\s+${name}\\b`).test(source);
  return isGiven ? message("run.readOnly", { name }) : message("run.constant", { code });
}

/** Tells apart the mistakes that engines put in the same words. */
function refine(
  key: MessageKey,
  name: string,
  { code, isExact }: Culprit,
  error: Error,
): MessageKey | undefined {
  switch (key) {
    case "run.undefinedName":
      return MISSING_ON_PURPOSE.find(([names]) => names.test(name))?.[1] ?? key;
    case "run.readOnly": {
      const isVariable = code.includes(name) && !STORE_IN_PART.test(code);
      return isVariable && name in globalThis ? key : undefined;
    }
    case "run.noObject":
      // Only in taking its list can a loop itself be at fault.
      return isExact && /^for\b/.test(code) ? "run.notAList" : key;
    case "run.notAFunction": {
      if (!isExact) return "run.badCall";
      const method = code.slice(code.lastIndexOf(".") + 1);
      const isMissing = error.message === NOT_A_FUNCTION || error.message.includes(method);
      return CALLBACK_TAKERS.has(method) && !isMissing ? "run.notACallback" : key;
    }
    default:
      return key;
  }
}
