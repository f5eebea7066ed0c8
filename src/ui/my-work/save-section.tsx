import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { saveWorkFile } from "./work-file.ts";

const MOST_NAME_CHARACTERS = 60;

export function SaveSection(): JSX.Element {
  const { storage } = useServices();
  const { student } = storage.current;
  const field = useRef<HTMLInputElement>(null);
  const wasRefused = useSignal(false);
  const saved = useSignal<{ student: string; file: string } | undefined>(undefined);
  const isNameless = student.trim() === "";

  function save(event: Event): void {
    event.preventDefault();
    wasRefused.value = isNameless;
    if (isNameless) field.current!.focus();
    else saved.value = { student, file: saveWorkFile(storage) };
  }

  return (
    <section>
      <h2>{t("myWork.saveTitle")}</h2>
      <form class="bar" onSubmit={save}>
        <label>
          {t("myWork.name")}
          <input
            ref={field}
            class="line-field"
            value={student}
            maxLength={MOST_NAME_CHARACTERS}
            // The browser would offer this name to the next student.
            autocomplete="off"
            spellcheck={false}
            aria-invalid={wasRefused.value && isNameless}
            onInput={({ currentTarget }) =>
              storage.change((book) => (book.student = currentTarget.value))
            }
          />
        </label>
        <button class="primary">
          <Download size={15} aria-hidden />
          {t("myWork.save")}
        </button>
      </form>
      {wasRefused.value && isNameless && (
        <p class="verdict failed" role="alert">
          {t("myWork.needsName")}
        </p>
      )}
      <div role="status">
        {saved.value?.student === student && (
          <p class="verdict met">{t("myWork.saved", { file: saved.value.file })}</p>
        )}
      </div>
    </section>
  );
}
