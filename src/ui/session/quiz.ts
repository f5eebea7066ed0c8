import { computed, effect, signal, untracked } from "@preact/signals";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import { cellMovesOf } from "../../trace/moves.ts";
import { afterMark, isBefore, START } from "../../trace/position.ts";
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
    const fence = this.player.fence.value;
    return !!fence && !isBefore(this.player.position.value, fence);
  });

  readonly dispose: () => void;

  constructor(
    private readonly player: Player,
    private readonly move: number,
  ) {
    this.dispose = effect(() => {
      if (this.asked.value) untracked(() => this.ask());
    });
  }

  ask(): void {
    // Any later, and the calls and variables would give the answer away.
    const previous = this.#moves.value[this.move - 2];
    const trace = this.player.trace.value;
    // The choice is made from a stack or queue, so all that joins it in between is shown first.
    const lastToJoin = trace.marks.kind.lastIndexOf(Mark.Wait, this.asked.value!.mark);
    const last = Math.max(previous?.mark ?? -1, lastToJoin);
    this.guess.value = undefined;
    this.player.fence.value = last < 0 ? START : afterMark(trace, last);
    this.player.playFromStart();
  }

  answer(cell: Cell): void {
    if (!this.isWaiting.value) return;
    this.guess.value = cell;
    this.player.fence.value = undefined;
    this.player.play(1, afterMark(this.player.trace.value, this.asked.value!.mark));
  }
}
