import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";

const EDGE = 8;
const WIDTH = 280;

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
    Object.assign(list.current!.style, {
      top: `${bottom + 4}px`,
      left: `${Math.max(EDGE, Math.min(left, innerWidth - WIDTH - EDGE))}px`,
      width: `${WIDTH}px`,
    });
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
