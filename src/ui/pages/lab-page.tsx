import type { JSX } from "preact";
import { useLoaded } from "../common/loading.tsx";
import { locale, t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import { loadLabExercises } from "../lab/exercises.ts";

export function LabPage(): JSX.Element {
  const view = useLoaded(() => import("../lab/lab-view.tsx"));
  const sandbox = useLoaded(useServices().loadSandbox);
  const exercises = useLoaded(() => loadLabExercises(locale.value), locale.value);
  if (!view || !sandbox || !exercises) return <main class="notice-page">{t("ui.loading")}</main>;
  return <view.LabView exercises={exercises} host={sandbox.host} />;
}
