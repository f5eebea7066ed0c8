/** The languages that a sketch can be in. Each id is also the name of its folder here. */
export const LANGUAGES = {
  typescript: { name: "TypeScript", extension: "ts", comment: "//", indentationMatters: false },
  python: { name: "Python", extension: "py", comment: "#", indentationMatters: true },
} as const;

export type LanguageId = keyof typeof LANGUAGES;

export const LANGUAGE_IDS = Object.keys(LANGUAGES) as LanguageId[];
export const DEFAULT_LANGUAGE: LanguageId = "typescript";

/** The language of a file's extension or a code fence's label, such as `ts`. */
export function findLanguage(extension?: string): LanguageId | undefined {
  return LANGUAGE_IDS.find((id) => LANGUAGES[id].extension === extension);
}

export function languageOfFile(path: string): LanguageId {
  return findLanguage(path.split(".").at(-1)?.toLowerCase()) ?? DEFAULT_LANGUAGE;
}
