import type { JSX } from "preact";
import { t } from "../common/language.ts";
import { useLoaded } from "../common/use-loaded.ts";

export function LazyReferencePage({ name }: { name: string }): JSX.Element {
  const page = useLoaded(() => import("./reference-page.tsx"));
  if (!page) return <main class="notice-page">{t("ui.loading")}</main>;
  return <page.ReferencePage name={name} />;
}
