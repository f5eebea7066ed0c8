import { effect, signal } from "@preact/signals";
import { interfaceMessages, type InterfaceKey } from "../../messages/interface.ts";
import { fill, pick, type Locale, type Text, type Values } from "../../messages/text.ts";
import { workbook } from "./work.ts";

const preferred = workbook.note("language") ?? navigator.language;

export const locale = signal<Locale>(preferred.startsWith("zh") ? "zh" : "en");

effect(() => {
  document.documentElement.lang = locale.value === "zh" ? "zh-Hans" : "en";
});

export function switchLocale(): void {
  locale.value = locale.value === "en" ? "zh" : "en";
  workbook.setNote("language", locale.value);
}

export function read(text: Text): string {
  return pick(text, locale.value);
}

export function t(key: InterfaceKey, values: Values = {}): string {
  return fill(interfaceMessages[key][locale.value], values);
}

export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleString(locale.value, { dateStyle: "medium", timeStyle: "short" });
}
