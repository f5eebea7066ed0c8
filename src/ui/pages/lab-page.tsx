import type { JSX } from "preact";
import { language, t } from "../common/language.ts";
import { useLoaded } from "../common/use-loaded.ts";
import { loadEntrants } from "../lab/entrants.ts";

export function LabPage(): JSX.Element {
  const view = useLoaded(() => import("../lab/lab-view.tsx"));
  const entrants = useLoaded(() => loadEntrants(language.value), language.value);
  if (!view || !entrants) return <main class="notice-page">{t("ui.loading")}</main>;
  return <view.LabView entrants={entrants} />;
}
