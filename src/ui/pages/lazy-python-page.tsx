import type { JSX } from "preact";
import { t } from "../common/language.ts";
import { useLoaded } from "../common/use-loaded.ts";

export function LazyPythonPage(): JSX.Element {
  const page = useLoaded(() => import("./python-page.tsx"));
  return page ? <page.PythonPage /> : <main class="notice-page">{t("ui.loading")}</main>;
}
