import type { JSX } from "preact";
import { writeMazeFile } from "../../maze/file/write.ts";
import { download } from "../common/download.ts";
import { t } from "../common/language.ts";
import { cannotSave, currentWorkbook, workbook } from "../common/work.ts";

export function StorageWarning(): JSX.Element | null {
  if (!cannotSave.value) return null;
  const isOnlyMazes = currentWorkbook().mazes.hasUnsaved && !workbook.hasUnsavedWork;
  return (
    <div class="banner warning" role="alert">
      <span>{t(isOnlyMazes ? "ui.cannotSaveMazes" : "ui.cannotSave")}</span>
      <button onClick={downloadWork}>{t("ui.downloadWork")}</button>
    </div>
  );
}

/** Plain text, so that it can be opened anywhere and pasted back. */
function downloadWork(): void {
  const mazes = workbook.mazes.all().map(({ name, maze }) => [name, writeMazeFile(maze)]);
  const sections = [...workbook.allCode(), ...mazes].map(
    ([title, text]) => `// ===== ${title} =====\n\n${text}\n`,
  );
  download("turtle-maze-work.txt", new Blob([sections.join("\n")], { type: "text/plain" }));
}
