// A sketch has a draft in each language, and each draft is a record of its own. The default
// language's is under the sketch's id, and also holds what they share: inputs, hints and a link.
import { DEFAULT_LANGUAGE, LANGUAGE_IDS, type LanguageId } from "../languages/list.ts";
import { passOf, type Pass, type Work } from "./work.ts";

/** Code, with the language that it is in. */
export interface Source {
  language: LanguageId;
  code: string;
}

/** Gives the record under a key, if there is one. */
type ReadWork = (key: string) => Work | undefined;

/** The key of a draft's record. No lesson's sketch has an id that starts with `#`. */
export function draftKey(id: string, language: LanguageId): string {
  return language === DEFAULT_LANGUAGE ? id : `#${language}:${id}`;
}

export function parseDraftKey(key: string): { id: string; language: LanguageId } {
  const language =
    LANGUAGE_IDS.find((each) => each !== DEFAULT_LANGUAGE && key.startsWith(draftKey("", each))) ??
    DEFAULT_LANGUAGE;
  return { id: key.slice(draftKey("", language).length), language };
}

/** The ids of the sketches that have any of these records. */
export function sketchIdsOf(records: Record<string, Work>): string[] {
  return [...new Set(Object.keys(records).map((key) => parseDraftKey(key).id))];
}

/** The drafts of a sketch that hold code, now or as a version, the last written first. */
export function draftsOf(id: string, read: ReadWork): { language: LanguageId; work: Work }[] {
  return LANGUAGE_IDS.flatMap((language) => {
    const work = read(draftKey(id, language));
    const hasCode = (work?.code ?? work?.passedCode ?? work?.earlier?.[0]) !== undefined;
    return work && hasCode ? [{ language, work }] : [];
  }).sort((a, b) => (b.work.savedAt ?? 0) - (a.work.savedAt ?? 0));
}

/** A pass in any language counts. */
export function bestPassOf(id: string, read: ReadWork): Pass | undefined {
  const passes = draftsOf(id, read).flatMap(({ work }) => passOf(work) ?? []);
  return passes.includes("passed") ? "passed" : passes[0];
}
