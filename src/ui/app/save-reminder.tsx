import { signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { MY_WORK, route } from "../common/routes.ts";
import { useServices } from "../common/services.ts";

/** Half a lesson, so that it comes before the student leaves. */
const QUIET_MILLISECONDS = 20 * 60_000;

const isPutOff = signal(false);
/** Typing keeps a sketch's own time fresh, so this remembers when the work began. */
let notInFileSince = Infinity;

/** Browsers delete the storage of sites that have not been visited, so a file is the safe copy. */
export function SaveReminder(): JSX.Element | null {
  const { storage } = useServices();
  const isDue = useComputed((): boolean => {
    const oldest = storage.current.findOldestNotInFile();
    notInFileSince = oldest === undefined ? Infinity : Math.min(notInFileSince, oldest);
    const { page } = route.value;
    if (oldest === undefined || isPutOff.value || page === "work" || page === "class") return false;
    return page === "home" || Date.now() - notInFileSince > QUIET_MILLISECONDS;
  });
  if (!isDue.value) return null;
  return (
    <aside class="banner reminder" aria-label={t("myWork.saveTitle")}>
      <span>{t("myWork.reminder")}</span>
      <div class="bar">
        <a class="button" href={MY_WORK}>
          {t("myWork.saveFile")}
        </a>
        <button onClick={() => (isPutOff.value = true)}>{t("myWork.later")}</button>
      </div>
    </aside>
  );
}
