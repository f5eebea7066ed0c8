import { signal } from "@preact/signals";
import { interfaceMessages, type InterfaceKey } from "../../messages/interface.ts";
import { fill, pick, type Locale, type Text, type Values } from "../../messages/text.ts";

/** The language of the page's text. `applySettings` keeps it in step with the reader's choice. */
export const locale = signal<Locale>("en");

export function localize(text: Text): string {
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
