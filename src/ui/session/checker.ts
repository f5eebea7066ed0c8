import { batch, computed, signal } from "@preact/signals";
import type { Check } from "../../checks/check.ts";
import { judge } from "../../checks/judge.ts";
import { replay } from "../../checks/recording.ts";
import type { Verdict } from "../../checks/verdict.ts";
import type { Exercise } from "../../course/course.ts";
import type { Sandbox } from "../../hosts/browser/sandbox.ts";
import { prepareSketch, type Host, type Sketch } from "../../languages/sketch.ts";
import { LatestTask } from "../common/latest-task.ts";
import { locale } from "../common/locale.ts";
import type { Draft } from "./draft.ts";

interface CheckResult extends Verdict {
  source: string;
}

/** The `RunOptions.owner` of the course's solutions. */
export const COURSE_AUTHOR = {};

/** Checks an exercise, and remembers the verdict with the code that it was about. */
export class Checker {
  readonly check = signal<Check | undefined>(undefined);
  readonly isChecking = signal(false);
  /** The steps that a long run of the check has taken so far. */
  readonly progress = signal<number | undefined>(undefined);
  /** Why there is no verdict: a `NoVerdict`, or the check itself could not be loaded or run. */
  readonly fault = signal<unknown>(undefined);

  readonly #judged = signal<CheckResult | undefined>(undefined);
  readonly #checking = new LatestTask();

  /** The last verdict, or a pass that was saved for this very code. */
  readonly result = computed((): CheckResult | undefined => {
    const source = this.draft.code.value;
    if (this.#judged.value?.source === source || this.draft.work.passedCode !== source) {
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
    private readonly sandbox: Sandbox,
    private readonly loadCheck: () => Promise<Check>,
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
        const verdict = await this.sandbox.withWarmHost((host) =>
          judge(
            check,
            prepareSketch(host, this.draft.language, source, {
              signal,
              owner: this.draft.owner,
              onProgress: (steps) => (this.progress.value = steps),
            }),
            solutionFor(this.exercise, host, signal),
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
    this.#checking.cancel();
    this.isChecking.value = false;
  }

  async #load(): Promise<Check> {
    return (this.check.value = await this.loadCheck());
  }

  #accept(result: CheckResult): void {
    batch(() => {
      this.#judged.value = result;
      this.isChecking.value = false;
      if (result.failure) return this.#withdrawPass(result.source);
      this.draft.storage.update(this.draft.key, { passedCode: result.source });
      this.draft.checkCase.value = undefined;
    });
  }

  /** The check has become stricter since this very code passed, and the teacher's will fail it. */
  #withdrawPass(source: string): void {
    const { code, passedCode } = this.draft.work;
    if (source === passedCode && source === code)
      this.draft.storage.update(this.draft.key, { passedCode: undefined });
  }
}

/** What an exercise's check compares a student's runs with. */
export function solutionFor(exercise: Exercise, host: Host, signal?: AbortSignal): Sketch {
  const { judging, recordings, solutions } = exercise;
  const options = { signal, owner: COURSE_AUTHOR };
  if (judging) return judging.solution(host, options);
  if (recordings) return replay(recordings, locale.peek());
  return prepareSketch(host, solutions[0].language, solutions[0].code, options);
}
