import { computed, effect, signal } from "@preact/signals";
import { logCalls, type FinishedRun } from "../../languages/sketch.ts";
import type { CallLog } from "../../trace/call-log.ts";
import {
  callTreeOf,
  countBegun,
  createCallCounter,
  findCurrentCall,
  markCalls,
  NEVER,
  type CallTree,
} from "../../trace/call-tree.ts";
import { depthIndexOf } from "../../trace/depth.ts";
import { atStep, type Position } from "../../trace/position.ts";
import { Mark, type Trace } from "../../trace/trace.ts";
import { LatestTask } from "../common/latest-task.ts";
import type { Runner } from "./runner.ts";

export const VIEWS = ["picture", "tree"] as const;
export type View = (typeof VIEWS)[number];

/** The state of a sketch's call tree. Nothing is worked out, or run, until the tree is opened. */
export class CallExplorer {
  readonly chosenView = signal<View | undefined>(undefined);
  readonly showsHelpers = signal(false);

  /** A run that failed may not have got as far as its drawing. */
  readonly hasPicture = computed((): boolean => {
    const { trace } = this.runner.shown.value;
    const earlier = trace.problem && this.runner.lastGood.value?.trace;
    return drawsSomething(trace) || (!!earlier && drawsSomething(earlier));
  });
  /** Whether the last run drew nothing, and it or the runs before it made calls. */
  #isAllCalls = false;
  readonly view = computed((): View => {
    const { trace } = this.runner.shown.value;
    // The view must not flip whenever typing leaves a sketch without its first call.
    this.#isAllCalls = !this.hasPicture.value && (this.#isAllCalls || makesCalls(trace));
    return this.chosenView.value ?? (this.#isAllCalls ? "tree" : "picture");
  });

  readonly tree = computed((): CallTree =>
    callTreeOf(this.#trace, this.showsHelpers.value ? "all" : "recursive"),
  );
  readonly hasHelpers = computed(
    (): boolean => callTreeOf(this.#trace, "all") !== callTreeOf(this.#trace, "recursive"),
  );

  readonly #logged = signal<{ run: FinishedRun; log?: CallLog } | undefined>(undefined);
  readonly isLoading = computed((): boolean => this.#logged.value?.run !== this.runner.shown.value);
  /** Undefined while it loads, and if the second run went another way. */
  readonly log = computed(() => (this.isLoading.value ? undefined : this.#logged.value?.log));
  readonly marks = computed(() => markCalls(this.#trace, this.tree.value, this.log.value));
  readonly #counter = computed(() => createCallCounter(this.tree.value, this.marks.value));
  readonly counts = computed(() => this.#counter.value(this.runner.player.step.value));

  /** How many calls may be laid out: the gaps for later ones would give a prediction away. */
  readonly known = computed((): number =>
    countBegun(this.tree.value, this.runner.player.barrier.value?.step ?? NEVER),
  );
  readonly current = computed(() =>
    findCurrentCall(this.tree.value, this.runner.player.step.value),
  );

  readonly #browsed = signal<{ call: number; tree: CallTree; at: Position } | undefined>(undefined);
  /** The call that the view keeps in sight: one browsed to since the player last moved, or its own. */
  readonly focus = computed((): number => {
    const { call, tree, at } = this.#browsed.value ?? {};
    const stands = tree === this.tree.value && at === this.runner.player.position.value;
    return stands ? call! : this.current.value;
  });

  readonly #pointed = signal<{ call: number; tree: CallTree } | undefined>(undefined);
  /** The steps of the call under the pointer, whose line and strokes are highlighted. */
  readonly pointed = computed(() => {
    const { call = 0, tree } = this.#pointed.value ?? {};
    if (!tree || this.view.value !== "tree" || tree !== this.tree.value) return undefined;
    return { start: tree.start[call], end: tree.end[call], caller: tree.caller[call] };
  });

  readonly #logging = new LatestTask();
  readonly #stopFollowing: () => void;

  /** `needsLog`: a prediction's answer is in the log, whichever view is chosen. */
  constructor(
    private readonly runner: Runner,
    needsLog = false,
  ) {
    if (needsLog) this.chosenView.value = "tree";
    this.#stopFollowing = effect(() => {
      const run = runner.shown.value;
      if (!this.isLoading.value || (this.view.value !== "tree" && !needsLog)) return undefined;
      void this.#logging.start(async (signal) => {
        const options = { signal, owner: runner.draft.owner, onProgress() {} };
        const log = makesCalls(run.trace)
          ? await logCalls(runner.sandbox.host, run, options)
          : undefined;
        if (!signal.aborted) this.#logged.value = { run, log };
      });
      return () => this.#logging.cancel();
    });
  }

  /** Looks at a call without moving the player. */
  browse(call: number): void {
    this.#browsed.value = { call, tree: this.tree.value, at: this.runner.player.position.value };
  }

  point(call: number | undefined): void {
    this.#pointed.value = call === undefined ? undefined : { call, tree: this.tree.value };
  }

  /** Goes to where a call begins or, from there, to where it ends. */
  goTo(call: number): void {
    const [{ player }, { start, end }] = [this.runner, this.tree.value];
    player.seek(atStep(this.#trace, player.step.value === start[call] ? end[call] : start[call]));
  }

  dispose(): void {
    this.#stopFollowing();
  }

  get #trace(): Trace {
    return this.runner.shown.value.trace;
  }
}

function makesCalls(trace: Trace): boolean {
  return depthIndexOf(trace).highest.some((depth) => depth > 0);
}

function drawsSomething({ board, marks }: Trace): boolean {
  return !!board || marks.kind.some((kind) => kind !== Mark.Sleep);
}
