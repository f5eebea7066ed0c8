import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { HandIn } from "../../workbook/hand-in.ts";
import { say, t } from "../common/language.ts";
import { useModel } from "../common/use-model.ts";
import { RestoreDialog } from "./restore-dialog.tsx";
import { Restorer } from "./restorer.ts";
import { fileToRestore } from "./work-file.ts";

export function RestoreSection({ present }: { present: HandIn }): JSX.Element {
  const restorer = useModel(() => new Restorer());
  const input = useRef<HTMLInputElement>(null);
  const state = restorer.state.value;

  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    fileToRestore.value = currentTarget.files?.[0];
    // Otherwise the same file could not be chosen again.
    currentTarget.value = "";
  }

  return (
    <section>
      <h2>{t("myWork.restoreTitle")}</h2>
      <p>{t("myWork.restoreText")}</p>
      <button onClick={() => input.current!.click()}>
        <FolderOpen size={15} aria-hidden />
        {t("myWork.open")}
      </button>
      <input ref={input} type="file" hidden onChange={take} />
      {state?.step === "refused" && (
        <p class="verdict failed" role="alert">
          <b>{t("myWork.refused", { file: state.file })}</b> {say(state.why)}
        </p>
      )}
      <div role="status">
        {state?.step === "restored" && (
          <p class={state.isStored ? "verdict met" : "verdict asking"}>
            {t(state.isStored ? "myWork.restored" : "myWork.restoredUnsaved", { file: state.file })}
          </p>
        )}
      </div>
      {state?.step === "asking" && (
        <RestoreDialog
          key={state}
          handIn={state.handIn}
          present={present}
          onRestore={(clearsFirst) => restorer.restore(state.file, state.handIn, clearsFirst)}
          onCancel={() => (restorer.state.value = undefined)}
        />
      )}
    </section>
  );
}
