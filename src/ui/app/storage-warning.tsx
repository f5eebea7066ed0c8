import type { JSX } from "preact";
import { download } from "../common/download.ts";
import { t } from "../common/language.ts";
import { cannotSave, workbook } from "../common/work.ts";

export function StorageWarning(): JSX.Element | null {
  if (!cannotSave.value) return null;
  return (
    <div class="banner warning" role="alert">
      <span>{t("ui.cannotSave")}</span>
      <button onClick={downloadAllCode}>{t("ui.downloadWork")}</button>
    </div>
  );
}

/** Plain text, so that it can be opened anywhere and pasted back. */
function downloadAllCode(): void {
  const sections = [...workbook.allCode()].map(([id, code]) => `// ===== ${id} =====\n\n${code}\n`);
  download("turtle-maze-work.txt", new Blob([sections.join("\n")], { type: "text/plain" }));
}
