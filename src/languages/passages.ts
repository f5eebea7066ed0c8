// A lesson is written once. A passage between <ts> and </ts>, or <py> and </py>, is for readers of
// that language only.
import { LANGUAGES, type LanguageId } from "./list.ts";

export const PASSAGE_TAGS = Object.values(LANGUAGES).map(({ extension }) => extension);
export const PASSAGE = new RegExp(`<(${PASSAGE_TAGS.join("|")})>(.*?)</\\1>`, "gs");

export function markPassage(language: LanguageId, text: string): string {
  const { extension } = LANGUAGES[language];
  return `<${extension}>${text}</${extension}>`;
}

/** Plain text or HTML, without the tags and without the other languages' passages. */
export function inLanguage(text: string, language: LanguageId): string {
  const { extension } = LANGUAGES[language];
  const chosen = text.replace(PASSAGE, (_, tag, passage) => (tag === extension ? passage : ""));
  return chosen === text ? text : chosen.replace(/<(li|p)>\s*<\/\1>/g, "");
}
