import { effect, signal } from "@preact/signals";
import { translate, type Message, type MessageKey, type Values } from "../../messages/message.ts";
import type { Language, Text } from "../../messages/text.ts";
import { workbook } from "./work.ts";

const preferred = workbook.note("language") ?? navigator.language;

export const language = signal<Language>(preferred.startsWith("zh") ? "zh" : "en");

effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
});

export function switchLanguage(): void {
  language.value = language.value === "en" ? "zh" : "en";
  workbook.setNote("language", language.value);
}

export function say(words: Message | Text): string {
  return translate(words, language.value);
}

export function t(key: MessageKey, values: Values = {}): string {
  return say({ key, values });
}

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}
