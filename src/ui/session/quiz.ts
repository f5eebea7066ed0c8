import { computed, effect, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { isSameCell, type Cell } from "../../maze/grid.ts";
import type { CallLog } from "../../trace/call-log.ts";
import { isBefore } from "../../trace/position.ts";
import { findAsked, isSameAnswer, type Ask } from "../../trace/prediction.ts";
import type { Player } from "../player/player.ts";

/** A prediction: holds the player until the student has guessed what comes next. */
export class Quiz {
  /** A cell for a move, and otherwise what was typed. */
  readonly guess = signal<Cell | string | undefined>(undefined);

  /** Known once the sketch has run. */
  readonly #asked = computed(() => findAsked(this.player.trace.value, this.question));
  readonly rightAnswer = computed(() => this.#asked.value?.answerIn(this.log.value));
  readonly isRight = computed((): boolean => {
    const [guess, right] = [this.guess.value, this.rightAnswer.value];
    if (typeof guess === "object" && typeof right === "object") return isSameCell(guess, right);
    const isTyped = typeof guess === "string" && typeof right === "string";
    return isTyped && isSameAnswer(guess, right, this.question.about);
  });
  readonly isWaiting = computed((): boolean => {
    const barrier = this.player.barrier.value;
    return !!barrier && !isBefore(this.player.position.value, barrier);
  });

  readonly dispose: () => void;

  constructor(
    private readonly player: Player,
    readonly question: Ask,
    private readonly log: ReadonlySignal<CallLog | undefined>,
  ) {
    this.dispose = effect(() => {
      if (this.#asked.value) untracked(() => this.#resume());
    });
  }

  ask(): void {
    this.guess.value = undefined;
    this.player.barrier.value = this.#asked.value!.pause;
    this.player.replay();
  }

  answer(guess: Cell | string): void {
    const isOfRightKind = (typeof guess === "object") === (this.question.about === "move");
    if (!this.isWaiting.value || !isOfRightKind) return;
    this.guess.value = guess;
    this.player.barrier.value = undefined;
    this.player.advance(this.#asked.value!.reveal);
  }

  /** Pressing Run or switching the locale gives a new trace of the same steps, so a guess stands. */
  #resume(): void {
    const { barrier } = this.player;
    const { pause, reveal } = this.#asked.value!;
    if (this.guess.value !== undefined) this.player.seek(reveal);
    else if (barrier.value) this.player.seek((barrier.value = pause));
    else this.ask();
  }
}
