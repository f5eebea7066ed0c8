import { FolderOpen, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  icon: LucideIcon;
  label: string;
  /** The keys that do the same, for the tooltip. */
  keys?: string;
  class?: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}

export function IconButton({
  icon: Icon,
  label,
  keys,
  pressed,
  class: name = "",
  ...rest
}: Props): JSX.Element {
  const title = keys ? `${label} (${keys})` : label;
  return (
    <button
      type="button"
      class={`icon ${name}`}
      aria-label={label}
      aria-pressed={pressed}
      title={title}
      {...rest}
    >
      <Icon size={16} aria-hidden />
    </button>
  );
}

interface FileButtonProps {
  label: string;
  class?: string;
  multiple?: boolean;
  /** Of its hidden input, for another button to open it too. */
  inputId?: string;
  /** Given at least one. */
  onFiles(files: File[]): void;
}

export function FileButton({
  label,
  class: name,
  multiple,
  inputId,
  onFiles,
}: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take(): void {
    const files = [...input.current!.files!];
    // Otherwise the same file could not be chosen again.
    input.current!.value = "";
    if (files.length > 0) onFiles(files);
  }
  return (
    <>
      <Button icon={FolderOpen} label={label} class={name} onClick={() => input.current!.click()} />
      <input ref={input} id={inputId} type="file" multiple={multiple} hidden onChange={take} />
    </>
  );
}

interface RadioRowProps<T> {
  label: string;
  options: readonly T[];
  chosen?: T;
  nameOf(option: T): string;
  onChoose(option: T): void;
}

export function RadioRow<T extends string | number>(props: RadioRowProps<T>): JSX.Element {
  const { label, options, chosen, nameOf, onChoose } = props;
  const group = useId();
  return (
    <div class="choices" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === chosen}
            onChange={() => onChoose(option)}
          />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}

interface MenuProps {
  content: ComponentChildren;
  /** Needed when the content is only an icon. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** A button that opens a list of links or buttons below it. Choosing one closes the list. */
export function Menu({ content, label, class: name, children }: MenuProps): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);

  function place({ currentTarget }: { currentTarget: HTMLElement }): void {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    list.current!.style.cssText = `--left: ${left}px; --top: ${bottom + 4}px`;
  }

  return (
    <>
      <button
        type="button"
        class={name}
        popovertarget={id}
        aria-label={label}
        title={label}
        onClick={place}
      >
        {content}
      </button>
      <div
        id={id}
        ref={list}
        popover="auto"
        class="menu"
        onClickCapture={({ currentTarget }) => currentTarget.togglePopover(false)}
      >
        {children}
      </div>
    </>
  );
}

type ButtonProps = JSX.IntrinsicElements["button"] & { icon: LucideIcon; label: string };

/** A button with an icon before its words. */
export function Button({ icon: Icon, label, ...rest }: ButtonProps): JSX.Element {
  return (
    <button {...rest}>
      <Icon size={15} aria-hidden />
      {label}
    </button>
  );
}
