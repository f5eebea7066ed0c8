import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";

interface Props {
  face: ComponentChildren;
  /** Needed when the face is only an icon. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** A button that opens a list of links or buttons below it. Choosing one closes the list. */
export function Menu({ face, label, class: name, children }: Props): JSX.Element {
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
        {face}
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
