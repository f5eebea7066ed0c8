import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { currentWorkbook, workbook } from "../common/work.ts";
import { saveWorkFile } from "../my-work/work-file.ts";

export function StorageWarning(): JSX.Element {
  const isOnlyMazes = currentWorkbook().mazes.hasUnsaved && !workbook.hasUnsavedWork;
  return (
    <div class="banner warning" role="alert">
      <span>{t(isOnlyMazes ? "ui.cannotSaveMazes" : "ui.cannotSave")}</span>
      <button onClick={saveWorkFile}>{t("ui.downloadWork")}</button>
    </div>
  );
}
