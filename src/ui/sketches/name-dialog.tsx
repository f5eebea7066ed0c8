import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { StudentError, type Message } from "../../messages/message.ts";
import { SmallDialog } from "../common/dialog.tsx";
import { t } from "../common/locale.ts";
import { phrase, say } from "../common/say.tsx";

interface Props {
  title: string;
  action: string;
  suggestion: string;
  /** Refuses the name by throwing a `StudentError`, which keeps the dialog open. */
  onName(name: string): void;
  onClose(): void;
}

export function NameDialog({ title, action, suggestion, onName, onClose }: Props): JSX.Element {
  const name = useSignal(suggestion);
  const refusal = useSignal<Message | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  const formId = useId();
  useLayoutEffect(() => field.current!.select(), []);

  function submit(event: Event): void {
    event.preventDefault();
    try {
      onName(name.value);
      onClose();
    } catch (error) {
      if (!(error instanceof StudentError)) throw error;
      refusal.value = error.detail;
      field.current!.focus();
    }
  }

  return (
    <SmallDialog title={title} onClose={onClose}>
      <form id={formId} onSubmit={submit}>
        <label>
          {phrase("sketches.name")}
          <input
            ref={field}
            class="line-field"
            value={name.value}
            autocomplete="off"
            spellcheck={false}
            aria-invalid={!!refusal.value}
            onInput={({ currentTarget }) => {
              name.value = currentTarget.value;
              refusal.value = undefined;
            }}
          />
        </label>
      </form>
      {refusal.value && (
        <p class="verdict failed" role="alert">
          {say(refusal.value)}
        </p>
      )}
      <div class="bar">
        <button onClick={onClose}>{t("ui.cancel")}</button>
        <button class="primary" form={formId}>
          {action}
        </button>
      </div>
    </SmallDialog>
  );
}
