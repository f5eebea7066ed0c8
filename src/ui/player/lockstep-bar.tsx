import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "../common/icon-button.tsx";
import { t } from "../common/locale.ts";
import type { Lockstep } from "./lockstep.ts";
import { SpeedSelect } from "./speed-select.tsx";

interface Props {
  lockstep: Lockstep;
  playLabel: string;
  children?: ComponentChildren;
}

export function LockstepBar({ lockstep, playLabel, children }: Props): JSX.Element {
  const [move, total] = [Math.ceil(lockstep.move.value), lockstep.total.value];
  const isPlaying = lockstep.isPlaying.value;
  return (
    <div class="bar lockstep">
      <IconButton
        icon={ChevronLeft}
        label={t("ui.moveBack")}
        onClick={() => lockstep.seek(move - 1)}
      />
      <IconButton
        class="primary solid"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? t("ui.pause") : playLabel}
        onClick={() => lockstep.toggle()}
      />
      <IconButton
        icon={ChevronRight}
        label={t("ui.moveForward")}
        onClick={() => lockstep.seek(move + 1)}
      />
      <div class="scrubber">
        <input
          type="range"
          aria-label={t("ui.moves")}
          max={total}
          value={move}
          style={{ "--played": total && move / total }}
          onInput={({ currentTarget }) => lockstep.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <span class="counter">{t("ui.moveOf", { move, total })}</span>
      <SpeedSelect />
      {children}
    </div>
  );
}
