import { computed, effect, signal, untracked } from "@preact/signals";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import { cellMovesOf } from "../../trace/moves.ts";
import { afterMark, atStep, isBefore, START, type Position } from "../../trace/position.ts";
import { Mark } from "../../trace/trace.ts";
import type { Player } from "../player/player.ts";

/** A prediction: holds the player just before a move until the student has guessed where it goes. */
export class Quiz {
  readonly guess = signal<Cell | undefined>(undefined);

  readonly #moves = computed(() => cellMovesOf(this.player.trace.value));
  /** The move in question, once the sketch has run. */
  readonly asked = computed(() => this.#moves.value.at(this.move - 1));
  readonly isRight = computed(
    (): boolean => !!this.guess.value && isSameCell(this.guess.value, this.asked.value!.to),
  );
  readonly isWaiting = computed((): boolean => {
    const barrier = this.player.barrier.value;
    return !!barrier && !isBefore(this.player.position.value, barrier);
  });

  readonly dispose: () => void;

  constructor(
    private readonly player: Player,
    private readonly move: number,
  ) {
    this.dispose = effect(() => {
      if (this.asked.value) untracked(() => this.#resume());
    });
  }

  ask(): void {
    this.guess.value = undefined;
    this.player.barrier.value = this.#pausePosition();
    this.player.replay();
  }

  answer(cell: Cell): void {
    if (!this.isWaiting.value) return;
    this.guess.value = cell;
    this.player.barrier.value = undefined;
    this.player.advance(afterMark(this.player.trace.value, this.asked.value!.mark));
  }

  /** Pressing Run or switching the locale gives a new trace of the same moves, so a guess stands. */
  #resume(): void {
    const { trace, barrier } = this.player;
    if (this.guess.value) this.player.seek(afterMark(trace.value, this.asked.value!.mark));
    else if (barrier.value) {
      barrier.value = this.#pausePosition();
      this.player.seek(barrier.value);
    } else this.ask();
  }

  /** Where to pause. Any later, and the calls and variables would give the answer away. */
  #pausePosition(): Position {
    const trace = this.player.trace.value;
    const previous = this.#moves.value[this.move - 2]?.mark ?? -1;
    const { mark: asked } = this.asked.value!;
    // If the next cell comes from a stack or queue, pause after the last cell was added to it.
    const lastToJoin = trace.marks.kind.lastIndexOf(Mark.Wait, asked);
    if (lastToJoin <= previous) return previous < 0 ? START : afterMark(trace, previous);
    const joined = atStep(trace, trace.marks.step[lastToJoin] + 1);
    return joined.ink <= asked ? joined : afterMark(trace, lastToJoin);
  }
}
