import { computed, effect, signal } from "@preact/signals";
import type { Watch } from "../../engine/request.ts";
import { inspect, type FinishedRun } from "../../languages/sketch.ts";
import type { StackFrame } from "../../trace/calls.ts";
import type { Snapshot } from "../../trace/snapshot.ts";
import { Latest } from "../common/latest-task.ts";
import { afterNextFrame } from "../player/animation.ts";
import type { Runner } from "./runner.ts";

const OUTER_FRAMES = 3;
const INNER_FRAMES = 12;
const FRAMES_PER_UNFOLD = 50;
/** Each look is a run of its own, so looks are spaced out while the player plays. */
const REST_WHILE_PLAYING_MILLISECONDS = 120;

interface Question {
  run: FinishedRun;
  frames: StackFrame[];
  watch: Watch;
}

/** The calls and variables at the player's step, found by running the sketch again up to it. */
export class Inspector {
  readonly opened = signal<string[]>([]);
  readonly overlaid = signal<string[]>([]);

  readonly #chosenStart = signal<number | undefined>(undefined);
  readonly #unfolded = signal(0);
  readonly #answer = signal<(Question & { snapshot?: Snapshot }) | undefined>(undefined);
  readonly #looking = new Latest();
  readonly #stopFollowing: () => void;
  #asked: Question | undefined;
  #isLooking = false;
  #isDisposed = false;

  /** A deep stack is folded in the middle. Both lists are outermost first. */
  readonly stack = computed((): { outer: StackFrame[]; folded: number; inner: StackFrame[] } => {
    const frames = this.runner.player.frames.value;
    const folded = frames.length - OUTER_FRAMES - INNER_FRAMES - this.#unfolded.value;
    if (folded < 2) return { outer: [], folded: 0, inner: frames };
    return {
      outer: frames.slice(0, OUTER_FRAMES),
      folded,
      inner: frames.slice(OUTER_FRAMES + folded),
    };
  });

  /** The frame whose variables are shown: the chosen one while it is listed, else the innermost. */
  readonly selected = computed((): StackFrame | undefined => {
    const { outer, inner } = this.stack.value;
    return (
      [...outer, ...inner].find(({ start }) => start === this.#chosenStart.value) ?? inner.at(-1)
    );
  });

  readonly #question = computed((): Question => {
    const { outer, inner } = this.stack.value;
    const frames = [...outer, ...inner].filter(({ latest }) => latest >= 0);
    const watch = {
      stopAt: this.runner.player.step.value,
      steps: frames.map(({ latest }) => latest),
      selected: this.selected.value?.latest,
      opened: this.opened.value,
      overlaid: this.overlaid.value,
    };
    return { run: this.runner.shown.value, frames, watch };
  });

  /** The latest snapshot, which may be a moment behind the player. */
  readonly snapshot = computed((): Snapshot | undefined => this.#answer.value?.snapshot);
  readonly isBehind = computed(
    (): boolean => this.#answer.value?.watch !== this.#question.value.watch,
  );

  constructor(private readonly runner: Runner) {
    this.#stopFollowing = effect(() => {
      const { run } = this.#question.value;
      // A look at an old run is worthless, but one at a nearby step is worth finishing.
      if (this.#asked?.run !== run) this.#looking.abandon();
      queueMicrotask(() => this.#catchUp());
    });
  }

  argumentsOf({ start }: StackFrame): string[] | undefined {
    const answer = this.#answer.value;
    if (answer?.run !== this.runner.shown.value) return undefined;
    return answer.snapshot?.arguments[answer.frames.findIndex((frame) => frame.start === start)];
  }

  choose({ start }: StackFrame): void {
    const isInnermost = start === this.stack.value.inner.at(-1)?.start;
    this.#chosenStart.value = isInnermost ? undefined : start;
  }

  unfold(): void {
    this.#unfolded.value += FRAMES_PER_UNFOLD;
  }

  toggle(list: "opened" | "overlaid", path: string): void {
    const others = this[list].value.filter((each) => each !== path);
    this[list].value = others.length < this[list].value.length ? others : [...others, path];
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#stopFollowing();
    this.#looking.abandon();
  }

  async #catchUp(): Promise<void> {
    if (this.#isLooking) return;
    this.#isLooking = true;
    while (!this.#isDisposed && this.isBehind.value) {
      // A look competes with the picture for the processor, so the picture goes first.
      await afterNextFrame();
      if (this.#isDisposed) break;
      const question = (this.#asked = this.#question.value);
      await this.#looking.start(async (signal) => {
        const { run, watch } = question;
        const snapshot =
          run.trace.steps.length > 0
            ? await inspect(this.runner.sandbox.host, run, watch, signal)
            : undefined;
        this.#answer.value = { ...question, snapshot };
      });
      if (this.runner.player.direction.value !== 0) {
        await new Promise((resolve) => setTimeout(resolve, REST_WHILE_PLAYING_MILLISECONDS));
      }
    }
    this.#isLooking = false;
  }
}
