import { formatOf } from "../../workbook/envelope.ts";
import { languageOfSketchFile } from "../../workbook/named-sketches.ts";
import { mazeFileReceiver } from "../common/drop-target.tsx";
import { t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import { pageLink, route } from "../common/routes.tsx";
import type { WorkStorage } from "../common/storage.ts";
import { offerFile } from "../my-work/work-file.tsx";
import { openSketchFiles } from "../sketches/open-files.ts";

/** Sends files that were dropped on any page to where they belong. */
export async function deliver(files: File[], storage: WorkStorage): Promise<void> {
  const [file] = files;
  const isOurs = file && (await formatOf(file));
  if (!isOurs && files.some(languageOfSketchFile)) return openSketchFiles(storage, files);
  const isFromElsewhere = route.peek().page !== "work";
  if (!isFromElsewhere || isOurs) {
    if (files.length !== 1) return showNotice(t("myWork.dropOneFile"));
    await offerFile({ file, isFromElsewhere });
    location.hash = pageLink("work");
  } else if (!mazeFileReceiver.value) showNotice(t("ui.dropUnwanted"));
  else if (files.length !== 1) showNotice(t("ui.dropOneFile"));
  else mazeFileReceiver.value(file);
}
