import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { HandIn } from "../../workbook/hand-in.ts";
import { findReplaced } from "../../workbook/restoring.ts";
import { SmallDialog } from "../common/dialog.tsx";
import { formatTime, t } from "../common/locale.ts";
import { CLASS_OVERVIEW } from "../common/routes.ts";
import { useServices } from "../common/services.ts";
import { Decision } from "./decision.tsx";
import { SketchName } from "./sketch-name.tsx";
import { Tally } from "./tally.tsx";

interface Props {
  file: File;
  handIn: HandIn;
  present: HandIn;
  onRestore(clearsFirst: boolean): void;
  onCancel(): void;
}

/** For a computer with no work on it, which may be a teacher's. */
export function FirstRestoreDialog({ file, handIn, onRestore, onCancel }: Props): JSX.Element {
  const services = useServices();
  async function openInClass(): Promise<void> {
    const { addToClass } = await import("../class/class-page.tsx");
    location.hash = CLASS_OVERVIEW;
    await addToClass(services, [file]);
  }
  return (
    <SmallDialog title={t("myWork.restoreQuestion")} onClose={onCancel}>
      <p>
        <Tally handIn={handIn} />
      </p>
      <p>{t("myWork.becomesYours")}</p>
      <div class="bar">
        <button onClick={openInClass}>{t("myWork.toClass")}</button>
        <span class="spacer" />
        <button autofocus onClick={onCancel}>
          {t("ui.cancel")}
        </button>
        <button class="primary" onClick={() => onRestore(false)}>
          {t("myWork.restore")}
        </button>
      </div>
    </SmallDialog>
  );
}

export function RestoreDialog({ handIn, present, onRestore, onCancel }: Props): JSX.Element {
  // Removing is never the default: one student may spell a name in two ways.
  const clearsFirst = useSignal(false);
  return (
    <SmallDialog title={t("myWork.restoreQuestion")} onClose={onCancel}>
      <dl>
        <dt class="note">{t("myWork.inFile", { time: formatTime(handIn.savedAt) })}</dt>
        <dd>
          <Tally handIn={handIn} />
        </dd>
        <dt class="note">{t("myWork.here")}</dt>
        <dd>
          <Tally handIn={present} />
        </dd>
      </dl>
      <fieldset>
        <legend>{t("myWork.whose")}</legend>
        {[false, true].map((clears) => (
          <label key={clears}>
            <input
              type="radio"
              name="whose"
              checked={clearsFirst.value === clears}
              onChange={() => (clearsFirst.value = clears)}
            />
            {t(clears ? "myWork.notMine" : "myWork.mine")}
          </label>
        ))}
      </fieldset>
      {!clearsFirst.value && namesDiffer(handIn, present) && (
        <p class="verdict asking">{t("myWork.namesDiffer")}</p>
      )}
      <div class={clearsFirst.value ? "verdict failed" : "verdict"} aria-live="polite">
        {clearsFirst.value ? t("myWork.removesAll") : <Replaced handIn={handIn} />}
      </div>
      <Decision
        action={t(clearsFirst.value ? "myWork.removeAndRestore" : "myWork.restore")}
        isDestructive={clearsFirst.value}
        onConfirm={() => onRestore(clearsFirst.value)}
        onCancel={onCancel}
      />
    </SmallDialog>
  );
}

function namesDiffer({ student: a }: HandIn, { student: b }: HandIn): boolean {
  return a !== "" && b !== "" && a.localeCompare(b, "en", { sensitivity: "base" }) !== 0;
}

function Replaced({ handIn }: { handIn: HandIn }): JSX.Element {
  const { storage } = useServices();
  const ids = findReplaced(storage.current, handIn);
  if (ids.length === 0) return <p>{t("myWork.replacesNothing")}</p>;
  return (
    <>
      <p>{t("myWork.replaces")}</p>
      <ul>
        {ids.map((id) => (
          <li key={id}>
            <SketchName id={id} />
            {(storage.workOn(id).savedAt ?? 0) > (handIn.work[id].savedAt ?? Infinity) && (
              <b> · {t("myWork.newerHere")}</b>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
