import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";

const MOST_NAME_CHARACTERS = 80;

interface Props {
  name: Signal<string>;
  /** Stands in while no name is typed. */
  suggestion: string;
  disabled?: boolean;
  onUse(name: string): void;
}

/** The last step in making a maze. */
export function NameAndUse({ name, suggestion, disabled, onUse }: Props): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onUse(name.value.trim() || suggestion);
  }
  return (
    <form class="bar dialog-foot" onSubmit={submit}>
      <label class="field">
        {t("ui.mazeName")}
        <input
          class="maze-name"
          value={name.value}
          placeholder={suggestion}
          maxLength={MOST_NAME_CHARACTERS}
          autocomplete="off"
          onInput={({ currentTarget }) => (name.value = currentTarget.value)}
        />
      </label>
      <span class="spacer" />
      <button class="primary" disabled={disabled}>
        {t("ui.useMaze")}
      </button>
    </form>
  );
}
