import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** Shown in place of the label, which is then only spoken. */
  face?: ComponentChildren;
  value: string;
  placeholder?: string;
  numeric?: { min?: number; max?: number; step?: number | "any" };
  /** Called on Enter or on leaving the field. Returns what is wrong with the text, if anything. */
  onCommit(text: string): string | undefined;
}

/** A small input whose text is left alone while it is being typed. */
export function Field({ label, face, value, placeholder, numeric, onCommit }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current!.value = value;
    input.current!.setCustomValidity("");
  }, [value]);

  function commit(): void {
    const element = input.current;
    // Chromium reports one more change as a field that has the focus is taken off the page.
    if (!element) return;
    element.setCustomValidity(onCommit(element.value) ?? "");
    if (element.validity.customError) element.reportValidity();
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
        onChange={commit}
        onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && commit()}
      />
    </label>
  );
}
