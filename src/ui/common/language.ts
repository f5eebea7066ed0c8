import { effect, signal } from "@preact/signals";
import { interfaceMessages, type InterfaceKey } from "../../messages/interface.ts";
import { fill, pick, type Language, type Text, type Values } from "../../messages/text.ts";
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

export function read(text: Text): string {
  return pick(text, language.value);
}

export function t(key: InterfaceKey, values: Values = {}): string {
  return fill(interfaceMessages[key][language.value], values);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
