import { translate, type Message } from "../../messages/message.ts";
import type { Text } from "../../messages/text.ts";
import { locale } from "./locale.ts";

/** This brings every catalogue with it, so what shows before a lesson's text uses `t` and `read`. */
export function say(words: Message | Text): string {
  return translate(words, locale.value);
}
