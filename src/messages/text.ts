export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words that are already written out. English stands in where a course has no translation. */
export interface Text {
  en: string;
  zh?: string;
}

/** Templates by key. `{name}` is replaced by the message's value of that name. */
export type Catalogue = Record<string, Record<Language, string>>;
