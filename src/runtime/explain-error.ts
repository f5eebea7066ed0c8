import { CALLBACK_TAKERS } from "../compile/callback-takers.ts";
import type { Program } from "../compile/program.ts";
import { countSpans } from "../compile/spans.ts";
import { message, StudentError, type Message, type MessageKey } from "../messages/message.ts";
import { shorten } from "../messages/text.ts";
import type { Place, Problem } from "../trace/trace.ts";
import { findPlace, quote } from "./error-place.ts";
import type { Failure } from "./failure.ts";
import { formatValue } from "./format.ts";
import { NOT_A_FUNCTION } from "./heap-stack.ts";
import { spend } from "./meter.ts";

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
    /read only property '(.+)' of object '(?:#<|\[object global)|^"(.+)" is read-only/,
    "run.readOnly",
  ],
  [/read only property '\d+' of string|^\d+ is read-only/, "trap.textIsFixed"],
  [
    /is not iterable|^Spread syntax requires|^can't access property Symbol\.iterator/,
    "run.notAList",
  ],
  [/^Cannot (?:read|set) properties of (\w+)|^(\w+) has no properties$/, "run.noObject"],
  [/^can't access property .* of (undefined|null)$| is (undefined|null)$/, "run.noObject"],
  [/^Cannot destructure .* as it is (\w+)/, "run.noObject"],
  [/is not a constructor/, "run.notAClass"],
  [/is not a function/, "run.notAFunction"],
];

/** `statement` is where the run was, for values that carry no stack trace. */
export function explainError(failure: Failure, program: Program, statement?: Place): Problem {
  const { thrown, site } = failure;
  if (site !== undefined) return { message: describeThrown(thrown), place: program.sites[site] };
  const place = findPlace(thrown, program) ?? statement;
  return { message: describe(thrown, quote(place, program), program.prefix), place };
}

/** Takes the compiler's names out of an error that the sketch has caught, and may print. */
export function rewordForSketch(thrown: unknown, program: Program): void {
  if (!(thrown instanceof TypeError)) return;
  const text = String(thrown.message);
  if (text !== NOT_A_FUNCTION && !text.includes(program.prefix)) return;
  spend(countSpans(program.spans));
  const code = quote(findPlace(thrown, program), program);
  const complaint = / is not (a function|a constructor|iterable)$/.exec(text)?.[0] ?? " failed";
  Reflect.set(thrown, "message", code + complaint);
}

function describeThrown(thrown: unknown): Message {
  return message("run.thrown", { text: formatValue(thrown, TEXT_LENGTH) });
}

function describe(thrown: unknown, code: string, prefix: string): Message {
  if (thrown instanceof StudentError) return thrown.detail;
  if (!(thrown instanceof Error)) return describeThrown(thrown);
  for (const [wording, key] of WORDINGS) {
    const match = wording.exec(thrown.message);
    const name = match?.slice(1).find(Boolean) ?? "";
    const refined = match && refine(key, name, code, thrown);
    if (refined) return message(refined, { name, code });
  }
  if (thrown.message.includes(prefix)) return message("run.failed", { code, name: thrown.name });
  return message("run.other", { text: shorten(String(thrown), TEXT_LENGTH) });
}

/** Tells apart the mistakes that engines put in the same words. */
function refine(key: MessageKey, name: string, code: string, error: Error): MessageKey | undefined {
  switch (key) {
    case "run.undefinedName":
      return MISSING_ON_PURPOSE.find(([names]) => names.test(name))?.[1] ?? key;
    case "run.readOnly": {
      const isVariable = code.includes(name) && !/^[^=]*[.[]/.test(code);
      return isVariable && name in globalThis ? key : undefined;
    }
    case "run.notAFunction": {
      const method = code.slice(code.lastIndexOf(".") + 1);
      const isMissing = error.message === NOT_A_FUNCTION || error.message.includes(method);
      return CALLBACK_TAKERS.has(method) && !isMissing ? "run.notACallback" : key;
    }
    default:
      return key;
  }
}
