import { catalogue } from "./all.ts";
import { fill, pick, type Language, type Text, type Values } from "./text.ts";

export { catalogue };

export type MessageKey = keyof typeof catalogue;

/** Something to tell the student, in no language yet. */
export interface Message {
  key: MessageKey;
  values: Values;
}

export function message(key: MessageKey, values: Values = {}): Message {
  return { key, values };
}

export function translate(words: Message | Text, language: Language): string {
  if (!("key" in words)) return pick(words, language);
  return fill(catalogue[words.key][language], words.values);
}

/** A fault in what the student wrote or supplied, as opposed to a fault of ours. */
export class StudentError extends Error {
  readonly detail: Message;

  constructor(key: MessageKey, values: Values = {}) {
    super(translate({ key, values }, "en"));
    this.detail = { key, values };
  }
}
