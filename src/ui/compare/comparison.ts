import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Reference } from "../../course/course.ts";
import type { Inputs } from "../../runtime/request.ts";
import { prepareSketch } from "../../runtime/sketch.ts";
import { findParting, movesOf } from "../../trace/moves.ts";
import type { ParamValue, Trace } from "../../trace/trace.ts";
import { speed } from "../player/player.ts";
import { startTicker } from "../player/ticker.ts";
import { host, Latest } from "../session/host.ts";

const MOVES_PER_SECOND = 7;
const LONGEST_PLAY_SECONDS = 40;

export interface Side {
  source: string;
  trace: Trace;
  /** The marks of its moves. */
  moves: number[];
}

/** A sketch and a reference, run on the same inputs and played together, move for move. */
export class Comparison {
  readonly chosen = signal(0);
  /** Values for the controls that only the reference has. */
  readonly extraParams = signal<Record<string, ParamValue>>({});
  readonly sides = signal<[mine: Side, theirs: Side] | undefined>(undefined);
  /** How many moves both have made. A fraction is a move under way. */
  readonly move = signal(0);
  readonly isPlaying = signal(false);

  readonly total = computed(() =>
    Math.max(0, ...(this.sides.value ?? []).map(({ moves }) => moves.length)),
  );
  /** The first move, from 0, at which the two differ. */
  readonly parting = computed(
    () => this.sides.value && findParting(this.sides.value[0].trace, this.sides.value[1].trace),
  );

  readonly #running = new Latest();
  readonly #stopFollowing: () => void;
  #stopTicker: (() => void) | undefined;

  constructor(source: string, inputs: Inputs, references: Reference[]) {
    this.#stopFollowing = effect(() => {
      const [{ code }, extraParams] = [references[this.chosen.value], this.extraParams.value];
      void untracked(() =>
        this.#running.start(async (signal) => {
          const mine = this.sides.value?.[0] ?? (await runSide(source, inputs, signal));
          // The student may have changed a default, so the reference gets the values really used.
          const used = [
            ...mine.trace.params.map(({ name, value }) => [name, value]),
            ...mine.trace.markers.map(({ name, cell }) => [name, cell]),
          ];
          const params = { ...inputs.params, ...extraParams, ...Object.fromEntries(used) };
          const theirs = await runSide(code, { ...inputs, params }, signal);
          batch(() => {
            this.sides.value = [mine, theirs];
            this.seek(Infinity);
          });
        }),
      );
    });
  }

  /** How much of a side's ink there is at the current move. */
  inkOf({ trace, moves }: Side): number {
    const move = this.move.value;
    if (move > moves.length || move === this.total.value) return trace.marks.kind.length;
    const begun = Math.max(1, Math.ceil(move));
    return (moves[begun - 1] ?? 0) + 1 - (begun - move);
  }

  seek(move: number): void {
    this.#stopTicker?.();
    this.isPlaying.value = false;
    this.move.value = Math.max(0, Math.min(move, this.total.value));
  }

  toggle(): void {
    if (this.isPlaying.value) return this.seek(Math.ceil(this.move.value));
    const total = this.total.value;
    const rate = Math.max(MOVES_PER_SECOND, total / LONGEST_PLAY_SECONDS);
    if (this.move.value === total) this.move.value = 0;
    this.isPlaying.value = true;
    this.#stopTicker = startTicker((seconds) => {
      const next = this.move.value + seconds * rate * speed.value;
      if (next < total) this.move.value = next;
      else this.seek(total);
    });
  }

  dispose(): void {
    this.#stopFollowing();
    this.#stopTicker?.();
    this.#running.abandon();
  }
}

async function runSide(source: string, inputs: Inputs, signal: AbortSignal): Promise<Side> {
  const trace = await prepareSketch(host, source, signal)(inputs);
  return { source, trace, moves: movesOf(trace) };
}
