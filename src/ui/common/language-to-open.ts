import type { Activity, Code } from "../../course/course.ts";
import { LANGUAGE_IDS, type LanguageId } from "../../languages/list.ts";
import type { WorkStorage } from "./storage.ts";

/** The reader's last choice if there is code in it. Else any with code, an offered one first. */
export function preferredLanguage(
  code: Code,
  offered: LanguageId[],
  storage: WorkStorage,
): LanguageId {
  const chosen = offered.filter((each) => each === storage.setting("sketch-language"));
  return [...chosen, ...offered, ...LANGUAGE_IDS].find((each) => code[each] !== undefined)!;
}

/** Those of the course's languages that an activity can be switched to. */
export function languagesFor({ type, code }: Activity, offered: LanguageId[]): LanguageId[] {
  // A prediction cannot be edited, so a blank one would be of no use.
  return offered.filter((each) => type !== "prediction" || code[each] !== undefined);
}

export function languageToOpen(
  activity: Activity,
  offered: LanguageId[],
  storage: WorkStorage,
): LanguageId {
  const lastUsed = storage.workbook.findLanguage(activity.id);
  if (lastUsed && languagesFor(activity, offered).includes(lastUsed)) return lastUsed;
  const preferred = preferredLanguage(activity.code, offered, storage);
  // A link may be in a language that is not offered, and is still worth reading.
  return activity.type === "exercise" && !offered.includes(preferred) ? offered[0] : preferred;
}
