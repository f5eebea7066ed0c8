import { useLayoutEffect } from "preact/hooks";

/** A dialog that fills the window looks like a page, so Back closes it and stays on the lesson. */
export function useBackToClose(close: () => void): void {
  useLayoutEffect(() => {
    const opening = performance.timeOrigin + performance.now();
    const isOurs = (): boolean => history.state?.opening === opening;
    history.pushState({ opening }, "");
    addEventListener("popstate", close);
    return () => {
      removeEventListener("popstate", close);
      if (isOurs()) history.back();
    };
  }, []);
}
