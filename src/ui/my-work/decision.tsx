import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { saveWorkFile } from "./work-file.ts";

interface Props {
  /** The words on the button that goes ahead. */
  action: string;
  isDestructive: boolean;
  onConfirm(): void;
  onCancel(): void;
}

/** The foot of a dialog that would change the work on this computer. */
export function Decision({ action, isDestructive, onConfirm, onCancel }: Props): JSX.Element {
  const { storage } = useServices();
  const file = useSignal("");
  return (
    <>
      <div role="status">
        {file.value && <p class="verdict met">{t("myWork.saved", { file: file.value })}</p>}
      </div>
      <div class="bar">
        <button class="save-first" onClick={() => (file.value = saveWorkFile(storage))}>
          <Download size={15} aria-hidden />
          {t("myWork.saveFirst")}
        </button>
        <span class="spacer" />
        <button autofocus onClick={onCancel}>
          {t("ui.cancel")}
        </button>
        <button class={isDestructive ? "destructive" : "primary"} onClick={onConfirm}>
          {action}
        </button>
      </div>
    </>
  );
}
