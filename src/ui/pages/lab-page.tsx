import type { JSX } from "preact";
import { locale, t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { useLoaded } from "../common/use-loaded.ts";
import { loadEntrants } from "../lab/entrants.ts";

export function LabPage(): JSX.Element {
  const view = useLoaded(() => import("../lab/lab-view.tsx"));
  const sandbox = useLoaded(useServices().loadSandbox);
  const entrants = useLoaded(() => loadEntrants(locale.value), locale.value);
  if (!view || !sandbox || !entrants) return <main class="notice-page">{t("ui.loading")}</main>;
  return <view.LabView entrants={entrants} host={sandbox.host} />;
}
