import { batch, computed, signal } from "@preact/signals";
import { checkLoaders } from "virtual:course";
import type { Check } from "../../checks/check.ts";
import type { Verdict } from "../../checks/verdict.ts";
import { judge } from "../../checks/judge.ts";
import type { Exercise } from "../../course/course.ts";
import { prepareSketch } from "../../languages/sketch.ts";
import { changeWork, workOn } from "../common/work.ts";
import type { Draft } from "./draft.ts";
import { Latest, withWarmHost } from "./host.ts";
import { referenceFor } from "./reference.ts";

interface Result extends Verdict {
  source: string;
}

/** Checks an exercise, and remembers the verdict with the code that it was about. */
export class Checker {
  readonly check = signal<Check | undefined>(undefined);
  readonly isChecking = signal(false);
  /** The steps that a long run of the check has taken so far. */
  readonly progress = signal<number | undefined>(undefined);
  /** Why there is no verdict: a `NoVerdict`, or the check itself could not be loaded or run. */
  readonly fault = signal<unknown>(undefined);

  readonly #judged = signal<Result | undefined>(undefined);
  readonly #checking = new Latest();

  /** The last verdict, or a pass that was saved for this very code. */
  readonly result = computed((): Result | undefined => {
    const source = this.draft.code.value;
    if (this.#judged.value?.source === source || workOn(this.draft.id).passedCode !== source) {
      return this.#judged.value;
    }
    return {
      source,
      goals: this.check.value?.goals.map(({ title }) => ({ title, state: "met" })) ?? [],
    };
  });

  constructor(
    private readonly draft: Draft,
    private readonly exercise: Exercise,
  ) {
    this.#load().catch((error) => (this.fault.value = error));
  }

  async run(): Promise<void> {
    const source = this.draft.code.value;
    batch(() => {
      this.isChecking.value = true;
      this.fault.value = this.progress.value = undefined;
    });
    try {
      await this.#checking.start(async (signal) => {
        const check = await this.#load();
        const verdict = await withWarmHost((host) =>
          judge(
            check,
            prepareSketch(host, this.draft.language, source, {
              signal,
              onProgress: (steps) => (this.progress.value = steps),
            }),
            referenceFor(this.exercise, host, signal),
          ),
        );
        if (!signal.aborted) this.#accept({ ...verdict, source });
      });
    } catch (error) {
      this.fault.value = error;
      this.isChecking.value = false;
    }
  }

  stop(): void {
    this.#checking.abandon();
    this.isChecking.value = false;
  }

  async #load(): Promise<Check> {
    return (this.check.value = (await checkLoaders[this.exercise.id]()).default);
  }

  #accept(result: Result): void {
    batch(() => {
      this.#judged.value = result;
      this.isChecking.value = false;
      if (result.failure) return this.#withdrawPass(result.source);
      changeWork((book) => book.update(this.exercise.id, { passedCode: result.source }));
      this.draft.trial.value = undefined;
    });
  }

  /** The check has become stricter since this very code passed, and the teacher's will fail it. */
  #withdrawPass(source: string): void {
    const { code, passedCode } = workOn(this.exercise.id);
    if (source === passedCode && source === code)
      changeWork((book) => book.update(this.exercise.id, { passedCode: undefined }));
  }
}
