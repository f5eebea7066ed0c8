export const LOCALES = ["en", "zh"] as const;
export type Locale = (typeof LOCALES)[number];

/** Words that are already written out. English stands in where a course has no translation. */
export interface Text {
  en: string;
  zh?: string;
}

/** Templates by key. `{name}` is replaced by the message's value of that name. */
export type Catalogue = Record<string, Record<Locale, string>>;
export type Values = Record<string, string | number>;

export function pick(text: Text, locale: Locale): string {
  return text[locale] ?? text.en;
}

export function fill(template: string, values: Values): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name];
    return typeof value === "number" && value >= 10_000 ? value.toLocaleString("en") : `${value}`;
  });
}

export function shorten(text: string, room: number): string {
  return text.length > room ? `${text.slice(0, room)}…` : text;
}

/** Drops empty lines too, but keeps indentation. */
export function trimLineEnds(text: string): string {
  const lines = text.split("\n").map((line) => line.trimEnd());
  return lines.filter(Boolean).join("\n");
}
