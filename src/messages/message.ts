import { catalogue } from "./all.ts";
import { fill, pick, type Locale, type Text, type Values } from "./text.ts";

export { catalogue };

export type MessageKey = keyof typeof catalogue;

/** Something to tell the student, in no locale yet. */
export interface Message {
  key: MessageKey;
  values: Values;
}

export function message(key: MessageKey, values: Values = {}): Message {
  return { key, values };
}

export function translate(words: Message | Text, locale: Locale): string {
  if (!("key" in words)) return pick(words, locale);
  return fill(catalogue[words.key][locale], words.values);
}

/** A fault in what the student wrote or supplied, as opposed to a fault of ours. */
export class StudentError extends Error {
  readonly detail: Message;

  constructor(key: MessageKey, values: Values = {}) {
    super(translate({ key, values }, "en"));
    this.detail = { key, values };
  }
}
