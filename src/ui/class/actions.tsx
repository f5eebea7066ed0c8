import { useSignal } from "@preact/signals";
import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { writeCsv } from "../../classroom/csv.ts";
import { safeName } from "../../workbook/file-name.ts";
import { SmallDialog } from "../common/dialog.tsx";
import { download } from "../common/download.ts";
import { FileButton } from "../common/file-button.tsx";
import { locale, read, t } from "../common/locale.ts";
import type { Overview } from "./overview.ts";

export function Actions({ overview }: { overview: Overview }): JSX.Element {
  const isAsking = useSignal(false);
  const { unchecked, unjudged } = overview.table.value;
  const missing = unchecked + unjudged;
  const close = (): void => void (isAsking.value = false);

  function saveCsv(): void {
    close();
    const csv = writeCsv(overview.table.value, overview.roster.value.refusals, locale.value);
    const name = `${safeName(read(course.title))} - ${t("ui.classOverview")}.csv`;
    download(name, new Blob([csv], { type: "text/csv;charset=utf-8" }));
  }
  return (
    <div class="bar">
      <FileButton
        multiple
        label={t("class.addMore")}
        onFiles={(files) => void overview.add(files)}
      />
      <button onClick={missing > 0 ? () => (isAsking.value = true) : saveCsv}>
        <Download size={15} aria-hidden />
        {t("class.saveCsv")}
      </button>
      <button onClick={() => overview.clear()}>
        <Trash2 size={15} aria-hidden />
        {t("class.clear")}
      </button>
      {isAsking.value && (
        <SmallDialog
          title={t(missing > 0 ? "class.unfinished" : "class.nowFinished")}
          onClose={close}
        >
          {missing > 0 && <p>{t("class.unfinishedText", { count: missing })}</p>}
          <div class="bar">
            <button autofocus onClick={close}>
              {t("ui.cancel")}
            </button>
            <button onClick={saveCsv}>
              {t(missing > 0 ? "class.saveAnyway" : "class.saveCsv")}
            </button>
          </div>
        </SmallDialog>
      )}
    </div>
  );
}
