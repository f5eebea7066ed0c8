import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { saveWorkFile } from "../my-work/work-file.ts";

export function StorageWarning(): JSX.Element {
  const { storage } = useServices();
  const isOnlyMazes = storage.current.mazes.hasUnsaved && !storage.workbook.hasUnsavedWork;
  return (
    <div class="banner warning" role="alert">
      <span>{t(isOnlyMazes ? "ui.cannotSaveMazes" : "ui.cannotSave")}</span>
      <button onClick={() => saveWorkFile(storage)}>{t("ui.downloadWork")}</button>
    </div>
  );
}
