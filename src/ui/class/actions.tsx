import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { writeCsv } from "../../classroom/csv.ts";
import { download } from "../common/download.ts";
import { FileButton } from "../common/file-button.tsx";
import { language, t } from "../common/language.ts";
import type { Overview } from "./overview.ts";

export function Actions({ overview }: { overview: Overview }): JSX.Element {
  function saveCsv(): void {
    const csv = writeCsv(overview.table.value, overview.roster.value.refusals, language.value);
    download(`${course.id}-class.csv`, new Blob([csv], { type: "text/csv;charset=utf-8" }));
  }
  return (
    <div class="bar">
      <FileButton
        multiple
        label={t("class.addMore")}
        onFiles={(files) => void overview.add(files)}
      />
      <button onClick={saveCsv}>
        <Download size={15} aria-hidden />
        {t("class.saveCsv")}
      </button>
      <button onClick={() => overview.clear()}>
        <Trash2 size={15} aria-hidden />
        {t("class.clear")}
      </button>
    </div>
  );
}
