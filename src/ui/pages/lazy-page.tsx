import type { ComponentType, JSX } from "preact";
import { t } from "../common/locale.ts";
import { useLoaded } from "../common/use-loaded.ts";

/** A page whose code loads when it is first opened. */
export function lazyPage<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  return function LazyPage(props) {
    const Page = useLoaded(load);
    return Page ? <Page {...props} /> : <main class="notice-page">{t("ui.loading")}</main>;
  };
}
