import { signal, untracked, type Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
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
