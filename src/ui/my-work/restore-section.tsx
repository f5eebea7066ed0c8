import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { course } from "virtual:course";
import { StudentError, type Message } from "../../messages/message.ts";
import { isEmpty, readHandInFile, type HandIn } from "../../workbook/hand-in.ts";
import { findReplaced, handInOf, restore } from "../../workbook/restoring.ts";
import { FileButton } from "../common/buttons.tsx";
import { SmallDialog } from "../common/dialog.tsx";
import { LatestTask } from "../common/latest-task.ts";
import { formatTime, t } from "../common/locale.ts";
import { pageLink } from "../common/routes.tsx";
import { say } from "../common/say.tsx";
import { useModel, useServices } from "../common/services.ts";
import type { WorkStorage } from "../common/storage.ts";
import { ConfirmButtons, WorkSummary } from "./confirm.tsx";
import { DraftName } from "./sketch-name.tsx";
import { FILE_INPUT_ID, fileToRestore, offerFile, type OfferedFile } from "./work-file.tsx";

export function RestoreSection({ present }: { present: HandIn }): JSX.Element {
  const { storage } = useServices();
  const restorer = useModel(() => new Restorer(storage));
  const state = restorer.state.value;
  const Dialog = isEmpty(present) ? FirstRestoreDialog : RestoreDialog;

  return (
    <section>
      <h2>{t("myWork.restoreTitle")}</h2>
      <p>{t("myWork.restoreText")}</p>
      <FileButton
        inputId={FILE_INPUT_ID}
        label={t("myWork.open")}
        onFiles={([file]) => offerFile({ file })}
      />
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

type State = { file: File } & (
  | { step: "refused"; why: Message }
  | { step: "asking"; handIn: HandIn }
  | { step: "restored"; isStored: boolean }
);

/** Takes each file that is offered, and restores it, refuses it or has a question to ask first. */
class Restorer {
  readonly state = signal<State | undefined>(undefined);

  /** A slow file must not overrule a later one. */
  readonly #reading = new LatestTask();
  readonly #stopTaking: () => void;

  constructor(private readonly storage: WorkStorage) {
    this.#stopTaking = fileToRestore.subscribe((offered) => {
      if (!offered) return;
      fileToRestore.value = undefined;
      void this.#open(offered);
    });
  }

  restore(file: File, handIn: HandIn, clearsFirst: boolean): void {
    const { storage } = this;
    if (clearsFirst) storage.clear();
    storage.change((book) => restore(book, handIn));
    const isStored = !storage.hasAnythingUnsaved && !storage.workbook.sketches.hasUnsavedVersions;
    this.state.value = { step: "restored", file, isStored };
  }

  dispose(): void {
    this.#reading.cancel();
    this.#stopTaking();
  }

  async #open({ file, isFromElsewhere }: OfferedFile): Promise<void> {
    this.state.value = undefined;
    try {
      await this.#reading.start(async (signal) => {
        const handIn = await readHandInFile(file, course.id);
        if (signal.aborted) return;
        if (!isFromElsewhere && isEmpty(handInOf(this.storage.workbook)))
          this.restore(file, handIn, false);
        else this.state.value = { step: "asking", file, handIn };
      });
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      this.state.value = { step: "refused", file, why: error.detail };
    }
  }
}

interface FirstRestoreDialogProps {
  file: File;
  handIn: HandIn;
  present: HandIn;
  onRestore(clearsFirst: boolean): void;
  onCancel(): void;
}

/** For a computer with no work on it, which may be a teacher's. */
function FirstRestoreDialog({
  file,
  handIn,
  onRestore,
  onCancel,
}: FirstRestoreDialogProps): JSX.Element {
  const services = useServices();
  async function openInClass(): Promise<void> {
    const { addToClass } = await import("../class/class-page.tsx");
    location.hash = pageLink("class");
    await addToClass(services, [file]);
  }
  return (
    <SmallDialog title={t("myWork.restoreQuestion")} onClose={onCancel}>
      <p>
        <WorkSummary handIn={handIn} />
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

function RestoreDialog({
  handIn,
  present,
  onRestore,
  onCancel,
}: FirstRestoreDialogProps): JSX.Element {
  // Removing is never the default: one student may spell a name in two ways.
  const clearsFirst = useSignal(false);
  return (
    <SmallDialog title={t("myWork.restoreQuestion")} onClose={onCancel}>
      <dl>
        <dt class="note">{t("myWork.inFile", { time: formatTime(handIn.savedAt) })}</dt>
        <dd>
          <WorkSummary handIn={handIn} />
        </dd>
        <dt class="note">{t("myWork.here")}</dt>
        <dd>
          <WorkSummary handIn={present} />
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
      <ConfirmButtons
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
  const keys = findReplaced(storage.current, handIn);
  if (keys.length === 0) return <p>{t("myWork.replacesNothing")}</p>;
  return (
    <>
      <p>{t("myWork.replaces")}</p>
      <ul>
        {keys.map((key) => (
          <li key={key}>
            <DraftName of={key} />
            {(storage.workOn(key).savedAt ?? 0) > (handIn.work[key].savedAt ?? Infinity) && (
              <b> · {t("myWork.newerHere")}</b>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
