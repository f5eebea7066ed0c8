import type { Case } from "../../checks/verdict.ts";
import { t } from "../common/locale.ts";

export function describeCase({ seed, params = {} }: Case): string {
  const settings = Object.entries(
    seed === undefined ? params : { ...params, [t("ui.seed")]: seed },
  );
  // No break inside a setting.
  return settings
    .map(([name, value]) => `${name}\u00a0${Array.isArray(value) ? value.join(",") : value}`)
    .join(" · ");
}
