import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Makes Tab go on from an element that is not itself a control. */
export function focusOn(element: HTMLElement): void {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * When the focused control vanishes, the focus moves to the nearest button or field that is left,
 * or to the section that it was in. It watches the dialog or page that holds the element.
 */
export function useKeptFocus(element: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const root = element.current!.closest<HTMLElement>("dialog, main") ?? element.current!;
    /** The focused control, and then all that it is inside. */
    let path: HTMLElement[] = [];

    const observer = new MutationObserver(() => {
      if (path.length > 0 && !path[0].isConnected && document.activeElement === document.body)
        focusNearest(path);
    });
    observer.observe(root, { childList: true, subtree: true });

    const listening = new AbortController();
    const { signal } = listening;
    root.addEventListener(
      "focusin",
      (event) => (path = event.composedPath().filter((each) => each instanceof HTMLElement)),
      { signal },
    );
    // A click on nothing in particular gives the focus up on purpose.
    addEventListener(
      "pointerdown",
      ({ target }) => {
        if (!path[0]?.contains(target as Node)) path = [];
      },
      { signal },
    );
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, []);
}

function focusNearest(path: HTMLElement[]): void {
  for (const holder of path.filter(({ isConnected }) => isConnected)) {
    if (holder.matches("section, dialog, main"))
      return holder.tabIndex === 0 ? holder.focus() : focusOn(holder);
    holder.querySelector<HTMLElement>("button, input")?.focus({ preventScroll: true });
    if (document.activeElement !== document.body) return;
  }
}
