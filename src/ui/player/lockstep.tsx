import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import type { Inputs } from "../../engine/request.ts";
import { prepareSketch, type Host, type RunOptions } from "../../languages/sketch.ts";
import { movesOf } from "../../trace/moves.ts";
import type { Trace } from "../../trace/trace.ts";
import type { Source } from "../../workbook/drafts.ts";
import { IconButton } from "../common/buttons.tsx";
import { t } from "../common/locale.ts";
import { startTicker } from "../common/frames.ts";
import { speed } from "./player.ts";
import { SpeedSelect } from "./timeline.tsx";

const MOVES_PER_SECOND = { lines: 7, squares: 20 };
const LONGEST_PLAY_SECONDS = 30;

/** One of several runs that play together. */
export interface LockstepRun extends Source {
  trace: Trace;
  /** The marks of its moves. */
  moves: number[];
}

export async function runForLockstep(
  host: Host,
  { language, code }: Source,
  inputs: Inputs,
  options: RunOptions,
): Promise<LockstepRun> {
  const trace = await prepareSketch(host, language, code, options)(inputs);
  return { language, code, trace, moves: movesOf(trace) };
}

/** Plays several runs together, move for move. */
export class Lockstep {
  readonly isPlaying = signal(false);
  readonly total = computed(() =>
    Math.max(0, ...(this.runs.value ?? []).map(({ moves }) => moves.length)),
  );
  /** How many moves all have made. A fraction is a move under way. */
  readonly move = computed((): number => Math.min(this.#wanted.value, this.total.value));

  /** Infinite at the end, so that it is still the end when a longer run joins. */
  readonly #wanted = signal(Infinity);
  #stopTicker: (() => void) | undefined;

  constructor(private readonly runs: ReadonlySignal<LockstepRun[] | undefined>) {}

  /** How much of a side's ink there is at the current move. */
  inkOf({ trace, moves }: LockstepRun): number {
    const move = this.move.value;
    if (move > moves.length || move === this.total.value) return trace.marks.kind.length;
    const begun = Math.max(1, Math.ceil(move));
    return (moves[begun - 1] ?? 0) + 1 - (begun - move);
  }

  seek(move: number): void {
    this.#stopTicker?.();
    this.isPlaying.value = false;
    this.#wanted.value = move < this.total.value ? Math.max(0, move) : Infinity;
  }

  toggle(): void {
    if (this.isPlaying.value) return this.seek(Math.ceil(this.move.value));
    if (this.move.value === this.total.value) this.#wanted.value = 0;
    const pace =
      MOVES_PER_SECOND[
        this.runs.value?.some(({ trace }) => trace.hasSquares) ? "squares" : "lines"
      ];
    this.isPlaying.value = true;
    this.#stopTicker = startTicker((seconds) => {
      const total = this.total.value;
      const next =
        this.move.value + seconds * speed.value * Math.max(pace, total / LONGEST_PLAY_SECONDS);
      if (next < total) this.#wanted.value = next;
      else this.seek(total);
    });
  }
}

interface LockstepBarProps {
  lockstep: Lockstep;
  playLabel: string;
  children?: ComponentChildren;
}

export function LockstepBar({ lockstep, playLabel, children }: LockstepBarProps): JSX.Element {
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
