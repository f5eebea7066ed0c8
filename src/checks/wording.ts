import { DEFAULT_LANGUAGE, type LanguageId } from "../languages/list.ts";
import { inLanguage } from "../languages/passages.ts";
import { spellCode, spellNames } from "../languages/spelling.ts";
import { catalogue, message, translate } from "../messages/message.ts";
import { fill, pick, type Locale, type Text } from "../messages/text.ts";
import type { Failure } from "./verdict.ts";

type Fault = Pick<Failure, "message" | "place" | "spelling">;

/** The one sentence that reports a failure or a run's problem, with its line if it has one. */
export function sentenceFor(fault: Fault, locale: Locale): string {
  const text = wordsOf(fault, locale);
  // A limit's message names the line in its own way.
  const namesLine =
    "key" in fault.message &&
    fault.message.key.startsWith("limit.") &&
    "line" in fault.message.values;
  if (!fault.place || namesLine) return text;
  return translate(message("check.onLine", { line: fault.place.line, text }), locale);
}

export function titleOfGoal(title: Text, spelling: LanguageId, locale: Locale): string {
  return wordsOf({ message: title, spelling }, locale);
}

/** A message's values are left alone, since they may be the sketch's own text or colours. */
function wordsOf({ message: words, spelling = DEFAULT_LANGUAGE }: Fault, locale: Locale): string {
  const respell = (text: string, spell: typeof spellCode): string =>
    inLanguage(text, spelling).replace(/`([^`]+)`/g, (_, code) => `\`${spell(spelling, code)}\``);
  return "key" in words
    ? fill(respell(catalogue[words.key][locale], spellCode), words.values)
    : respell(pick(words, locale), spellNames);
}
