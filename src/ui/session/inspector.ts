import { batch, computed, effect, signal } from "@preact/signals";
import type { Watch } from "../../engine/request.ts";
import { inspect, type FinishedRun } from "../../languages/sketch.ts";
import { findLoggedCall, type CallLog, type LoggedCall } from "../../trace/call-log.ts";
import { findCallsMade, withNumbers, writeStatement, type Piece } from "../../trace/call-text.ts";
import { findEndedCall, type StackFrame } from "../../trace/calls.ts";
import { SHORT_PREVIEW_LENGTH, type Snapshot, type Variable } from "../../trace/snapshot.ts";
import { LatestTask } from "../common/latest-task.ts";
import { afterNextFrame, afterPainting } from "../common/frames.ts";
import type { Runner } from "./runner.ts";

const OUTER_FRAMES = 3;
const INNER_FRAMES = 12;
const FRAMES_PER_UNFOLD = 50;
const VARIABLES_IN_A_ROW = 4;
/** Each snapshot takes a run of its own, so they are spaced out while the player plays. */
const REST_WHILE_PLAYING_MILLISECONDS = 120;
/** Running a longer sketch again takes a good part of a second, and as much memory as the first time. */
const MOST_STEPS_UNASKED = 4_000_000;

interface Inspection {
  run: FinishedRun;
  frames: StackFrame[];
  watch: Watch;
}

/** The calls and variables at the player's step, found by running the sketch again up to it. */
export class Inspector {
  readonly opened = signal<string[]>([]);
  readonly overlaid = signal<string[]>([]);

  /** Whether this run has had variables that the rows of its open calls do not show in full. */
  readonly hasMoreVariables = signal(true);
  readonly isAskedFor = signal(false);

  readonly #chosenStart = signal<number | undefined>(undefined);
  readonly #unfolded = signal(0);
  readonly #result = signal<(Inspection & { snapshot?: Snapshot }) | undefined>(undefined);
  readonly #inspecting = new LatestTask();
  readonly #stopFollowing: () => void;
  #requested: Inspection | undefined;
  #isInspecting = false;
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

  /** The step that began the call which the player's step ends. */
  readonly endedCall = computed((): number | undefined => {
    const { trace, step } = this.runner.player;
    const start = findEndedCall(trace.value, step.value) ?? -1;
    return start < 0 ? undefined : start;
  });

  /** For each listed frame, the calls that its statement has made so far. */
  readonly #made = computed(() => {
    const { trace, step, frames } = this.runner.player;
    const { outer, folded, inner } = this.stack.value;
    return new Map(
      [...outer, ...inner].map((frame, i) => {
        const next = frames.value[(i < outer.length ? i : i + folded) + 1];
        return [frame, findCallsMade(trace.value, frame, step.value, next)];
      }),
    );
  });

  readonly #wanted = computed((): Inspection => {
    const listed = [...this.#made.value.keys()];
    const frames = listed.filter(({ latest }) => latest >= 0);
    const calls = [...listed, ...[...this.#made.value.values()].flat()].map(({ start }) => start);
    const starts = new Set([...calls, this.endedCall.value ?? -1].filter((start) => start >= 0));
    const watch = {
      stopAt: this.runner.player.step.value,
      steps: frames.map(({ latest }) => latest),
      selected: this.selected.value?.latest,
      opened: this.opened.value,
      overlaid: this.overlaid.value,
      calls: [...starts].sort((a, b) => a - b),
    };
    return { run: this.runner.shown.value, frames, watch };
  });

  /** The latest snapshot, which may be a moment behind the player. */
  readonly snapshot = computed((): Snapshot | undefined => this.#result.value?.snapshot);
  readonly isOfEarlierRun = computed(
    (): boolean => this.#result.value?.run !== this.runner.shown.value,
  );
  /** Whether the variables at the end of a long run wait until the reader asks for them. */
  readonly isHeldBack = computed((): boolean => {
    const { trace, isAtEnd } = this.runner.player;
    const isLong = trace.value.steps.length > MOST_STEPS_UNASKED && !trace.value.problem;
    return isLong && isAtEnd.value && !this.isAskedFor.value && this.overlaid.value.length === 0;
  });
  readonly isBehind = computed(
    (): boolean => !this.isHeldBack.value && this.#result.value?.watch !== this.#wanted.value.watch,
  );

  constructor(private readonly runner: Runner) {
    this.#stopFollowing = effect(() => {
      const { run } = this.#wanted.value;
      void this.isHeldBack.value;
      // A snapshot of an old run is worthless, but one of a nearby step is worth finishing.
      if (this.#requested?.run !== run) this.#inspecting.cancel();
      queueMicrotask(() => this.#catchUp());
    });
  }

  /** What a listed call, or the one that has just ended, was given and gave back. */
  findCall(start: number): LoggedCall | undefined {
    return findLoggedCall(this.#log, start);
  }

  variablesOf({ start }: StackFrame): Snapshot["frames"][number] {
    const { frames = [], snapshot } = (!this.isOfEarlierRun.value && this.#result.value) || {};
    return snapshot?.frames[frames.findIndex((frame) => frame.start === start)] ?? [];
  }

  statementOf(frame: StackFrame): Piece[] {
    const { trace, source } = this.runner.shown.value;
    const made = this.#made.value.get(frame) ?? [];
    const pieces = writeStatement(trace, source, frame, made, this.#log);
    return withNumbers(pieces, this.variablesOf(frame));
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
    this.#inspecting.cancel();
  }

  get #log(): CallLog | undefined {
    return this.isOfEarlierRun.value ? undefined : this.snapshot.value?.calls;
  }

  async #catchUp(): Promise<void> {
    if (this.#isInspecting) return;
    this.#isInspecting = true;
    while (!this.#isDisposed && this.isBehind.value) {
      // A snapshot competes with the picture for the processor, so the picture goes first.
      await (this.isOfEarlierRun.value ? afterPainting() : afterNextFrame());
      if (this.#isDisposed) break;
      const inspection = (this.#requested = this.#wanted.value);
      await this.#inspecting.start(async (signal) => {
        const { run, watch } = inspection;
        const options = { signal, owner: this.runner.draft.owner };
        const look = (calls?: Watch["calls"]): Promise<Snapshot | undefined> =>
          inspect(this.runner.sandbox.host, run, { ...watch, calls }, options);
        // To show an argument can change the run, as an endless `__repr__` does in Python.
        const snapshot =
          run.trace.steps.length > 0 ? ((await look(watch.calls)) ?? (await look())) : undefined;
        const hadMore = !this.isOfEarlierRun.value && this.hasMoreVariables.value;
        batch(() => {
          this.hasMoreVariables.value = hadMore || (!!snapshot && outgrowsRows(snapshot));
          this.#result.value = { ...inspection, snapshot };
        });
      });
      if (this.runner.player.direction.value !== 0) {
        await new Promise((resolve) => setTimeout(resolve, REST_WHILE_PLAYING_MILLISECONDS));
      }
    }
    this.#isInspecting = false;
  }
}

function outgrowsRows({ globals, locals }: Snapshot): boolean {
  const isLarge = ({ partCount, preview }: Variable): boolean =>
    partCount > 0 || preview.length > SHORT_PREVIEW_LENGTH;
  return globals.length > 0 || locals.length > VARIABLES_IN_A_ROW || locals.some(isLarge);
}
