import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../common/locale.ts";
import { paneInSight, showPane, type Pane } from "../common/panes.ts";
import { route } from "../common/routes.ts";

/** The style sheet shows those of its buttons that the screen's width calls for. */
export function PaneSwitch(): JSX.Element {
  const current = useSignal<Pane>("text");
  useEffect(() => {
    const look = (): void => void (current.value = paneInSight());
    look();
    document.addEventListener("scroll", look, { capture: true });
    return () => document.removeEventListener("scroll", look, { capture: true });
  }, [route.value]);

  const button = (pane: Pane, label: string, name?: string): JSX.Element => (
    <button class={name} aria-current={current.value === pane} onClick={() => showPane(pane)}>
      {label}
    </button>
  );
  return (
    <nav class="pane-switch" aria-label={t("view.panes")}>
      {button("text", t("view.text"))}
      {button("code", t("view.codeAndPicture"), "together")}
      {button("code", t("view.code"), "apart")}
      {button("picture", t("view.picture"), "apart")}
    </nav>
  );
}
