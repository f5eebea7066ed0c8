import { signal, untracked, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { course } from "virtual:course";
import type { Activity } from "../../course/course.ts";
import type { LanguageId } from "../../languages/list.ts";
import { languageToOpen } from "./language-to-open.ts";
import { useServices } from "./services.ts";

/** The language that an activity is open in. Only this page changes it, never another tab. */
export function useSketchLanguage(activity: Activity | undefined): Signal<LanguageId> {
  const { storage } = useServices();
  const { languages } = course;
  return useMemo(
    () =>
      signal(
        activity ? untracked(() => languageToOpen(activity, languages, storage)) : languages[0],
      ),
    [activity?.id],
  );
}

/** A lesson's words follow the sketch that is open beside them. */
export const ProseLanguage = createContext<LanguageId | undefined>(undefined);

/** The language that the course's words should speak of. Away from a sketch, the reader's choice. */
export function useProseLanguage(): LanguageId {
  const [{ storage }, ofSketch] = [useServices(), useContext(ProseLanguage)];
  const { languages } = course;
  return (
    ofSketch ??
    languages.find((each) => each === storage.setting("sketch-language")) ??
    languages[0]
  );
}
