import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { bestPassOf, sketchIdsOf } from "../../workbook/drafts.ts";
import type { HandIn } from "../../workbook/hand-in.ts";
import { Button } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { saveWorkFile } from "./work-file.tsx";

interface Props {
  /** The words on the button that goes ahead. */
  action: string;
  isDestructive: boolean;
  onConfirm(): void;
  onCancel(): void;
}

/** The buttons of a dialog that would change the work on this computer. */
export function ConfirmButtons({ action, isDestructive, onConfirm, onCancel }: Props): JSX.Element {
  const { storage } = useServices();
  const file = useSignal("");
  return (
    <>
      <div role="status">
        {file.value && <p class="verdict met">{t("myWork.saved", { file: file.value })}</p>}
      </div>
      <div class="bar">
        <Button
          icon={Download}
          label={t("myWork.saveFirst")}
          class="save-first"
          onClick={() => (file.value = saveWorkFile(storage))}
        />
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

/** Whose work it is, and how many sketches, passes and mazes it has. */
export function WorkSummary({ handIn: { student, work, mazes } }: { handIn: HandIn }): JSX.Element {
  const sketches = sketchIdsOf(work);
  const passes = sketches.flatMap((id) => bestPassOf(id, (key) => work[key]) ?? []);
  const changed = passes.filter((pass) => pass === "changed").length;
  const passed =
    changed > 0 ? t("myWork.someChanged", { count: passes.length, changed }) : passes.length;
  return (
    <>
      <b>
        <bdi>{student || t("myWork.noName")}</bdi>
      </b>{" "}
      · {t("myWork.tally", { sketches: sketches.length, passed, mazes: mazes.length })}
    </>
  );
}
