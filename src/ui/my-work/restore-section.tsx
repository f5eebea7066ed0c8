import type { JSX } from "preact";
import { isEmpty, type HandIn } from "../../workbook/hand-in.ts";
import { FileButton } from "../common/file-button.tsx";
import { t } from "../common/locale.ts";
import { say } from "../common/say.ts";
import { useServices } from "../common/services.ts";
import { useModel } from "../common/use-model.ts";
import { FirstRestoreDialog, RestoreDialog } from "./restore-dialog.tsx";
import { Restorer } from "./restorer.ts";
import { fileToRestore } from "./work-file.ts";

export function RestoreSection({ present }: { present: HandIn }): JSX.Element {
  const { storage } = useServices();
  const restorer = useModel(() => new Restorer(storage));
  const state = restorer.state.value;
  const Dialog = isEmpty(present) ? FirstRestoreDialog : RestoreDialog;

  return (
    <section>
      <h2>{t("myWork.restoreTitle")}</h2>
      <p>{t("myWork.restoreText")}</p>
      <FileButton label={t("myWork.open")} onFiles={([file]) => (fileToRestore.value = { file })} />
      {state?.step === "refused" && (
        <p class="verdict failed" role="alert">
          <b>{t("myWork.refused", { file: state.file.name })}</b> <span>{say(state.why)}</span>
        </p>
      )}
      <div role="status">
        {state?.step === "restored" && (
          <p class={state.isStored ? "verdict met" : "verdict asking"}>
            {t(state.isStored ? "myWork.restored" : "myWork.restoredUnsaved", {
              file: state.file.name,
            })}
          </p>
        )}
      </div>
      {state?.step === "asking" && (
        <Dialog
          key={state}
          file={state.file}
          handIn={state.handIn}
          present={present}
          onRestore={(clearsFirst) => restorer.restore(state.file, state.handIn, clearsFirst)}
          onCancel={() => (restorer.state.value = undefined)}
        />
      )}
    </section>
  );
}
