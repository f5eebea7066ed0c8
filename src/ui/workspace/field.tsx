import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const PAUSE_MILLISECONDS = 600;

interface Props {
  label: string;
  /** Shown in place of the label, which is then only spoken. */
  face?: ComponentChildren;
  value: string;
  placeholder?: string;
  numeric?: { min?: number; max?: number; step?: number | "any" };
  /** Whether text that is acceptable takes effect after a pause in typing, without Enter. */
  isLive?: boolean;
  /** For an answer that cannot be taken back: leaving the field does not send it. */
  needsEnter?: boolean;
  /** Called on Enter or on leaving the field. Returns what is wrong with the text, if anything. */
  onCommit(text: string): string | undefined;
}

/** A small input whose text is left alone while it is being typed. */
export function Field(props: Props): JSX.Element {
  const { label, face, value, placeholder, numeric, isLive, needsEnter, onCommit } = props;
  const input = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const isBeingTyped = useRef(false);
  useLayoutEffect(() => {
    if (!isBeingTyped.current) input.current!.value = value;
    input.current!.setCustomValidity("");
  }, [value]);

  function commitSoon(): void {
    isBeingTyped.current = true;
    clearTimeout(timer.current);
    if (isLive)
      timer.current = setTimeout(
        () => input.current && onCommit(input.current.value),
        PAUSE_MILLISECONDS,
      );
  }

  function commit(): void {
    isBeingTyped.current = false;
    clearTimeout(timer.current);
    const element = input.current;
    // Chromium reports one more change as a field that has the focus is taken off the page.
    if (!element) return;
    element.setCustomValidity(onCommit(element.value) ?? "");
    if (element.validity.customError) element.reportValidity();
  }

  function commitOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    // If the field now vanishes, the same Enter must not press the button that gets the focus.
    event.preventDefault();
    commit();
  }

  return (
    <label class="field">
      <span aria-hidden={!!face}>{face ?? label}</span>
      <input
        ref={input}
        {...(numeric ? { type: "number", ...numeric } : { type: "text" })}
        aria-label={label}
        placeholder={placeholder}
        autocomplete="off"
        spellcheck={false}
        style={{ "--characters": value.length }}
        onInput={commitSoon}
        onChange={needsEnter ? undefined : commit}
        onBlur={() => (isBeingTyped.current = false)}
        onKeyDown={commitOnEnter}
      />
    </label>
  );
}
