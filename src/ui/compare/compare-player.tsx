import { ChevronLeft, ChevronRight, Pause, Play, Split } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton } from "../common/icon-button.tsx";
import { t } from "../common/language.ts";
import { SpeedSelect } from "../player/speed-select.tsx";
import type { Comparison } from "./comparison.ts";

export function ComparePlayer({ comparison }: { comparison: Comparison }): JSX.Element {
  const [move, total] = [Math.ceil(comparison.move.value), comparison.total.value];
  const [parting, isPlaying] = [comparison.parting.value, comparison.isPlaying.value];
  return (
    <div class="bar compare-player">
      <IconButton
        icon={ChevronLeft}
        label={t("ui.moveBack")}
        onClick={() => comparison.seek(move - 1)}
      />
      <IconButton
        class="primary solid"
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? "ui.pause" : "ui.playBoth")}
        onClick={() => comparison.toggle()}
      />
      <IconButton
        icon={ChevronRight}
        label={t("ui.moveForward")}
        onClick={() => comparison.seek(move + 1)}
      />
      <div class="scrubber">
        <input
          type="range"
          aria-label={t("ui.moves")}
          max={total}
          value={move}
          style={{ "--played": total && move / total }}
          onInput={({ currentTarget }) => comparison.seek(currentTarget.valueAsNumber)}
        />
      </div>
      <span class="counter">{t("ui.moveOf", { move, total })}</span>
      <SpeedSelect />
      {parting === undefined ? (
        <span class="counter">{t("ui.neverPart")}</span>
      ) : (
        <button onClick={() => comparison.seek(parting + 1)}>
          <Split size={15} aria-hidden />
          {t("ui.goToParting", { move: parting + 1 })}
        </button>
      )}
    </div>
  );
}
