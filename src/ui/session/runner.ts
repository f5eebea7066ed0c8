import { batch, computed, effect, signal, untracked, type Signal } from "@preact/signals";
import type { Inputs } from "../../engine/request.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { prepareSketch, type FinishedRun } from "../../languages/sketch.ts";
import { buildIndex } from "../../trace/depth.ts";
import { wasCutOff } from "../../trace/limits.ts";
import { emptyTrace, type Trace } from "../../trace/trace.ts";
import { RunFlag } from "../../workbook/run-flag.ts";
import { LatestTask } from "../common/latest-task.ts";
import { Player } from "../player/player.ts";
import type { Draft } from "./draft.ts";
import type { Typing } from "./typing.ts";

/** Before a run. After keys in quick succession, another is likely, and would waste the run. */
const PAUSE_MILLISECONDS = { afterOneEdit: 30, inQuickTyping: 140 };
const QUICK_KEYS_MILLISECONDS = 250;
const NOTICEABLE_MILLISECONDS = 200;
const WAIT_FOR_OTHER_TAB_MILLISECONDS = 1000;

/** A long run is indexed a little at a time, so that showing it does not hold up the page. */
async function prepareToShow(trace: Trace, signal: AbortSignal): Promise<Trace> {
  const indexing = buildIndex(trace);
  while (!signal.aborted && !indexing.next().done)
    await new Promise((resolve) => setTimeout(resolve));
  return trace;
}

/** Runs a draft whenever it changes, and keeps the results that the page shows. */
export class Runner {
  /** "held": the last run may have killed the tab, so only the student starts the next. */
  readonly state = signal<"idle" | "due" | "running" | "stopped" | "held">("idle");
  /** Whether the run under way has taken long enough to be worth mentioning. */
  readonly isSlow = signal(false);
  /** The steps that a long run has taken so far. */
  readonly progress = signal<number | undefined>(undefined);
  /** While a run waits for its interpreter: how much has arrived, from 0 to 1. */
  readonly loading = signal<number | undefined>(undefined);
  /** The last run, however it ended. */
  readonly latest = signal<FinishedRun | undefined>(undefined);
  /** The run on the stage: the last that got as far as a first step. */
  readonly shown: Signal<FinishedRun>;
  /** The last run without an error or a limit. */
  readonly lastGood = signal<FinishedRun | undefined>(undefined);
  /** Whether `shown` is of earlier code, because the last run failed to start, is long or was stopped. */
  readonly isOutOfDate = computed(
    () =>
      this.state.value === "stopped" ||
      this.progress.value !== undefined ||
      (!!this.latest.value && this.latest.value !== this.shown.value),
  );
  readonly player = new Player();
  readonly runsAsTyped = computed(() => this.draft.storage.setting("run-as-typed") !== "off");

  readonly #running = new LatestTask();
  readonly #defaults = new Map<string, { source: string; initial: unknown }>();
  readonly #stopFollowing: () => void;
  readonly #stopFollowingFlag: () => void;
  readonly #flag: RunFlag;
  #editedAt = -Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly draft: Draft,
    private readonly typing: Typing,
    readonly sandbox: Sandbox,
  ) {
    this.shown = signal({ language: draft.language, source: "", inputs: {}, trace: emptyTrace() });
    this.#flag = new RunFlag(draft.storage.workbook, draft.key);
    this.#stopFollowingFlag = draft.storage.outsideChanges.subscribe(() => {
      if (this.#flag.follow() && this.state.value !== "stopped") void this.run();
    });
    let previous: Inputs | undefined;
    this.#stopFollowing = effect(() => {
      const [inputs, isLive] = [draft.inputs.value, this.runsAsTyped.value];
      const isComposing = typing.isComposing.value;
      void draft.code.value;
      untracked(() => {
        if (!previous && this.#flag.ask()) this.#holdSoon();
        else if (inputs !== previous) void this.run();
        else if (isLive) this.#runSoon(isComposing);
        else sandbox.expectRun(draft.language);
      });
      previous = inputs;
    });
  }

  get isBusy(): boolean {
    return this.state.value === "due" || this.state.value === "running";
  }

  run(then: "show" | "play" = "show"): Promise<void> {
    clearTimeout(this.#timer);
    if (then === "play") this.typing.finish();
    const { language, owner } = this.draft;
    const [source, inputs] = [this.draft.code.value, this.draft.inputs.value];
    return this.#running.start(async (signal) => {
      this.state.value = "running";
      this.#flag.raise();
      const slowness = setTimeout(() => (this.isSlow.value = true), NOTICEABLE_MILLISECONDS);
      const sketch = prepareSketch(this.sandbox.host, language, source, {
        signal,
        owner,
        onProgress: (steps) => {
          this.loading.value = undefined;
          this.progress.value = steps;
        },
        onLoading: (share) => (this.loading.value = share),
      });
      const trace = await sketch(inputs)
        .then((made) => prepareToShow(made, signal))
        .finally(() => {
          clearTimeout(slowness);
          this.isSlow.value = false;
          this.progress.value = undefined;
        });
      if (signal.aborted) return;
      // Not sooner, so that the download stays in sight while typing replaces one run with the next.
      const hadArrived = (this.loading.value ?? 1) === 1;
      this.loading.value = undefined;
      if (wasCutOff(trace) && hadArrived) this.#flag.abandon();
      else this.#flag.lower();
      if (trace.problem) await this.typing.finished();
      if (signal.aborted) return;
      this.#show({ language, source, inputs, trace });
      if (then === "play" && this.shown.value.trace === trace && !trace.problem)
        this.player.replay();
      this.#followNewDefaults(source, trace);
    });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.player.pause();
    if (!this.isBusy) return;
    this.#running.cancel();
    this.#flag.lower();
    this.state.value = "stopped";
  }

  dispose(): void {
    this.#stopFollowing();
    this.#stopFollowingFlag();
    this.stop();
  }

  #holdSoon(): void {
    this.state.value = "due";
    this.#timer = setTimeout(() => (this.state.value = "held"), WAIT_FOR_OTHER_TAB_MILLISECONDS);
  }

  #runSoon(isComposing: boolean): void {
    // What is running is already out of date, and may be an endless loop.
    this.stop();
    this.state.value = "due";
    if (isComposing) return;
    this.sandbox.expectRun(this.draft.language);
    const { afterOneEdit, inQuickTyping } = PAUSE_MILLISECONDS;
    const isQuick = performance.now() - this.#editedAt < QUICK_KEYS_MILLISECONDS;
    this.#editedAt = performance.now();
    this.#timer = setTimeout(() => this.run(), isQuick ? inQuickTyping : afterOneEdit);
  }

  #show(run: FinishedRun): void {
    const { problem, steps } = run.trace;
    batch(() => {
      this.state.value = "idle";
      this.latest.value = run;
      if (problem && steps.length === 0) return this.player.pause();
      if (!problem) this.lastGood.value = run;
      this.shown.value = run;
      this.player.load(run.trace);
    });
  }

  /** Someone who edits a `param`'s default wants to see it, whatever its control was set to. */
  #followNewDefaults(source: string, { params }: Trace): void {
    for (const { name, value, initial } of params) {
      const before = this.#defaults.get(name);
      const hasChanged = before && before.source !== source && before.initial !== initial;
      this.#defaults.set(name, { source, initial });
      if (hasChanged && value !== initial) this.draft.setParam(name, undefined);
    }
  }
}
