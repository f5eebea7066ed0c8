import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { depthProfile } from "../../trace/depth.ts";
import { atStep, type Direction, type Stride } from "../../trace/position.ts";
import type { Trace } from "../../trace/trace.ts";
import { IconButton } from "../common/buttons.tsx";
import { formatCount, t } from "../common/locale.ts";
import { useServices } from "../common/services.ts";
import type { WorkStorage } from "../common/storage.ts";
import { speed, SPEEDS, type Player } from "./player.ts";

/** For each way of stepping: the keys that go back and forward, and whether Shift is held. */
const STRIDES: { by: Stride; keys: [string, string]; shift: boolean }[] = [
  { by: "line", keys: ["ArrowLeft", "ArrowRight"], shift: false },
  { by: "move", keys: ["ArrowLeft", "ArrowRight"], shift: true },
  { by: "over", keys: ["ArrowUp", "ArrowDown"], shift: false },
  { by: "out", keys: ["ArrowUp", "ArrowDown"], shift: true },
];

const ARROWS: Record<string, string> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

const COLUMNS = 300;
/** A shallow run should not look as tall as a deep one. */
const LEAST_FULL_DEPTH = 4;

export function handleTimelineKey(player: Player, event: KeyboardEvent): void {
  const { key, shiftKey, target } = event;
  if (target instanceof HTMLSelectElement || event.ctrlKey || event.altKey || event.metaKey) return;
  const chosen = STRIDES.find(({ keys, shift }) => keys.includes(key) && shift === shiftKey);
  if (chosen) player.stride(chosen.by, key === chosen.keys[0] ? -1 : 1);
  else if (key === " " && !(target as Element).matches('button, [type="checkbox"]'))
    player.toggle(shiftKey ? -1 : 1);
  else return;
  event.preventDefault();
}

/** Play, step and the scrubber. The rest is in a second row, which stays open once it is asked for. */
export function Timeline({ player }: { player: Player }): JSX.Element {
  const { storage } = useServices();
  const showsMore = showsMoreControls(storage);
  const [first, ...others] = STRIDES.map((each) => (
    <Stepper key={each.by} player={player} {...each} />
  ));
  const Chevron = showsMore ? ChevronUp : ChevronDown;
  return (
    <div class="timeline" onKeyDown={(event) => handleTimelineKey(player, event)}>
      <div class="bar">
        <PlayButton player={player} direction={1} />
        {first}
        <div class="scrubber">
          <DepthChart trace={player.trace.value} until={player.barrier.value?.step} />
          <Slider player={player} />
        </div>
        <button
          class="more"
          aria-label={t("ui.moreControls")}
          aria-expanded={showsMore}
          onClick={() => storage.changeSetting("more-controls", showsMore ? undefined : "on")}
        >
          <span>{t("ui.more")}</span>
          <Chevron size={14} aria-hidden />
        </button>
      </div>
      {showsMore && (
        <div class="bar more-controls">
          <PlayButton player={player} direction={-1} />
          {others}
          <SpeedSelect />
          <Counter player={player} />
        </div>
      )}
    </div>
  );
}

export function showsMoreControls(storage: WorkStorage): boolean {
  return storage.setting("more-controls") === "on";
}

function Stepper({
  player,
  by,
  keys,
  shift,
}: { player: Player } & (typeof STRIDES)[number]): JSX.Element {
  const button = (direction: Direction): JSX.Element => (
    <IconButton
      icon={direction < 0 ? ChevronLeft : ChevronRight}
      label={t(`ui.${by}${direction < 0 ? "Back" : "Forward"}`)}
      keys={`${shift ? "Shift " : ""}${ARROWS[keys[direction < 0 ? 0 : 1]]}`}
      onClick={() => player.stride(by, direction)}
    />
  );
  return (
    <div class="stepper">
      {button(-1)}
      <span aria-hidden>{t(`ui.${by}`)}</span>
      {button(1)}
    </div>
  );
}

function PlayButton({ player, direction }: { player: Player; direction: Direction }): JSX.Element {
  const isPlaying = player.direction.value === direction;
  return (
    <IconButton
      class={direction > 0 ? "primary solid" : "mirrored solid"}
      icon={isPlaying ? Pause : Play}
      label={t(isPlaying ? "ui.pause" : direction > 0 ? "ui.play" : "ui.playBackwards")}
      keys={direction > 0 ? "Space" : "Shift Space"}
      onClick={() => player.toggle(direction)}
    />
  );
}

function Slider({ player }: { player: Player }): JSX.Element {
  const [trace, step] = [player.trace.value, player.step.value];
  const total = trace.steps.length;
  return (
    <input
      type="range"
      aria-label={t("ui.timeline")}
      // A screen reader would otherwise read out every step as it plays.
      aria-valuetext={
        player.direction.value === 0 ? t("ui.stepOf", { step, total }) : t("ui.playing")
      }
      max={total}
      value={step}
      style={{ "--played": total && step / total }}
      onInput={({ currentTarget }) => {
        player.seek(atStep(trace, currentTarget.valueAsNumber));
        // A barrier may have held the player back, which would not move the thumb by itself.
        currentTarget.valueAsNumber = player.step.value;
      }}
    />
  );
}

function Counter({ player }: { player: Player }): JSX.Element {
  return (
    <span class="counter">
      {formatCount(player.step.value)} / {formatCount(player.trace.value.steps.length)}
    </span>
  );
}

interface DepthChartProps {
  trace: Trace;
  /** The step from which the chart is blank: a rise or fall would give a prediction away. */
  until?: number;
}

/** The depth of calls over the whole run. */
function DepthChart({ trace, until = Infinity }: DepthChartProps): JSX.Element {
  const whole = useMemo(() => depthProfile(trace, COLUMNS), [trace]);
  const known = (until / trace.steps.length) * whole.length;
  const profile = whole.map((depth, i) => (i + 1 > known ? 0 : depth));
  const deepest = Math.max(0, ...profile);
  const top = Math.max(LEAST_FULL_DEPTH, deepest);
  const outline = profile.map((depth, i) => `V${top - depth}H${i + 1}`).join("");
  return (
    <svg
      class="depth-chart"
      viewBox={`0 0 ${profile.length || 1} ${top}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={t("ui.depthChart", { deepest })}
    >
      <path d={`M0 ${top}${outline}V${top}Z`} />
    </svg>
  );
}

export function SpeedSelect(): JSX.Element {
  return (
    <select
      aria-label={t("ui.speed")}
      title={t("ui.speed")}
      value={speed.value}
      onChange={({ currentTarget }) => (speed.value = Number(currentTarget.value))}
    >
      {SPEEDS.map((each) => (
        <option key={each} value={each}>
          {each}×
        </option>
      ))}
    </select>
  );
}
