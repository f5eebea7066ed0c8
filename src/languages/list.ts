/**
 * The languages that a sketch can be in. Each id is also the name of its folder here. An interpreter
 * is large and slow to start, so it is fetched only when needed, and its workers are used again.
 */
export const LANGUAGES = {
  typescript: {
    name: "TypeScript",
    extension: "ts",
    comment: "//",
    indentationMatters: false,
    hasInterpreter: false,
  },
  python: {
    name: "Python",
    extension: "py",
    comment: "#",
    indentationMatters: true,
    hasInterpreter: true,
  },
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

export function hasInterpreter(language: string): boolean {
  return LANGUAGES[language as LanguageId]?.hasInterpreter ?? false;
}
