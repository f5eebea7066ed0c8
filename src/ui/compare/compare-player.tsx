import { Split } from "lucide-preact";
import type { JSX } from "preact";
import { t } from "../common/locale.ts";
import { LockstepBar } from "../player/lockstep-bar.tsx";
import type { Comparison } from "./comparison.ts";

export function ComparePlayer({ comparison }: { comparison: Comparison }): JSX.Element {
  const { lockstep } = comparison;
  const parting = comparison.parting.value;
  return (
    <LockstepBar lockstep={lockstep} playLabel={t("ui.playBoth")}>
      {parting === undefined ? (
        <span class="counter">{t("ui.neverPart")}</span>
      ) : (
        <button onClick={() => comparison.goToParting()}>
          <Split size={15} aria-hidden />
          <span>{t("ui.goToParting", { move: parting + 1 })}</span>
        </button>
      )}
    </LockstepBar>
  );
}
