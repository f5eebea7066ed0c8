import { CircleCheck, CircleDashed } from "lucide-preact";
import type { JSX } from "preact";
import type { Pass } from "../../workbook/work.ts";
import { t } from "./locale.ts";

/** Before an exercise's name. A tick is its own label; the dashed circle needs a `PassNote`. */
export function PassIcon({ pass, size }: { pass: Pass; size: number }): JSX.Element {
  if (pass === "changed") return <CircleDashed class="passed" size={size} aria-hidden />;
  return <CircleCheck class="passed" size={size} role="img" aria-label={t("ui.passed")} />;
}

/** After an exercise's name. */
export function PassNote({ pass }: { pass?: Pass }): JSX.Element | null {
  return pass === "changed" ? <small class="pass-note">{t("ui.changedSince")}</small> : null;
}
