import { message, translate } from "../messages/message.ts";
import type { Locale } from "../messages/text.ts";
import type { Failure } from "./verdict.ts";

/** The one sentence that reports a failure or a run's problem, with its line if it has one. */
export function sentenceFor(fault: Pick<Failure, "message" | "place">, locale: Locale): string {
  const text = translate(fault.message, locale);
  // A limit's message names the line in its own way.
  const namesLine =
    "key" in fault.message &&
    fault.message.key.startsWith("limit.") &&
    "line" in fault.message.values;
  if (!fault.place || namesLine) return text;
  return translate(message("check.onLine", { line: fault.place.line, text }), locale);
}
