import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { focusOn } from "../common/focus.ts";
import { t } from "../common/locale.ts";

/** The address's hash is the route, so the link moves the focus and leaves the address alone. */
export function SkipLink(): JSX.Element {
  function skip(event: MouseEvent): void {
    event.preventDefault();
    const start = findHeading() ?? document.querySelector("main")!;
    focusOn(start);
    start.scrollIntoView({ block: "nearest" });
  }
  return (
    <a class="button primary skip-link" href={location.hash || "#/"} onClick={skip}>
      {t("view.skip")}
    </a>
  );
}

/** Starts the keyboard and a screen reader at the heading of each new page, once it has loaded. */
export function useFocusOnNewPage(page: string): void {
  const previous = useRef(page);
  useLayoutEffect(() => {
    if (previous.current === page) return;
    previous.current = page;
    const observer = new MutationObserver(arrive);
    function arrive(): void {
      const heading = findHeading();
      if (!heading) return;
      observer.disconnect();
      focusOn(heading);
    }
    observer.observe(document.body, { childList: true, subtree: true });
    arrive();
    return () => observer.disconnect();
  }, [page]);
}

function findHeading(): HTMLElement | null {
  return document.querySelector("main h1");
}
