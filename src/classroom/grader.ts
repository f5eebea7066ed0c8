import pLimit, { type LimitFunction } from "p-limit";
import { keyOf } from "../checks/recording.ts";
import type { Sketch } from "../languages/sketch.ts";
import { findInterruption } from "../trace/limits.ts";
import type { Trace } from "../trace/trace.ts";
import { isUnjudged, type Outcome } from "./outcome.ts";
import type { Student } from "./roster.ts";

/** Checks one sketch. It rejects only if it is aborted. */
type Grade = (exercise: string, source: string, signal: AbortSignal) => Promise<Outcome>;

/** Checks a class's sketches, several at a time, and the same code for one exercise only once. */
export class Grader {
  readonly #outcomes = new Map<string, Map<string, Outcome | Promise<Outcome>>>();
  readonly #limit: LimitFunction;
  #stopping = new AbortController();

  constructor(
    private readonly grade: Grade,
    concurrency: number,
    private readonly onOutcome: () => void,
  ) {
    this.#limit = pLimit(concurrency);
  }

  readonly findOutcome = (exercise: string, source: string): Outcome | undefined => {
    const outcome = this.#outcomes.get(exercise)?.get(source);
    return outcome instanceof Promise ? undefined : outcome;
  };

  /** Queues whatever is neither checked nor queued yet. */
  start(students: Student[]): void {
    for (const { code, passedCode } of students) {
      for (const exercise of new Set([...code.keys(), ...passedCode.keys()]))
        void this.#checkUntilPassed(exercise, [code.get(exercise), passedCode.get(exercise)]);
    }
  }

  stop(): void {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    this.#forget((outcome) => outcome instanceof Promise);
  }

  /** So that `start` checks them again. */
  forgetUnjudged(): void {
    this.#forget((outcome) => !(outcome instanceof Promise) && isUnjudged(outcome));
  }

  #forget(isUnwanted: (outcome: Outcome | Promise<Outcome>) => boolean): void {
    for (const outcomes of this.#outcomes.values())
      for (const [source, outcome] of outcomes) if (isUnwanted(outcome)) outcomes.delete(source);
  }

  async #checkUntilPassed(exercise: string, versions: (string | undefined)[]): Promise<void> {
    const { signal } = this.#stopping;
    if (!this.#outcomes.has(exercise)) this.#outcomes.set(exercise, new Map());
    const outcomes = this.#outcomes.get(exercise)!;
    try {
      for (const source of versions.filter((each) => each !== undefined)) {
        signal.throwIfAborted();
        if (!outcomes.has(source))
          outcomes.set(source, this.#gradeWithRetry(exercise, source, signal));
        if ((await outcomes.get(source)!).state === "passed") return;
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async #gradeWithRetry(exercise: string, source: string, signal: AbortSignal): Promise<Outcome> {
    const grade = async (): Promise<Outcome> => {
      signal.throwIfAborted();
      return this.grade(exercise, source, signal);
    };
    let outcome = await this.#limit(grade);
    // A sketch that exhausts the memory takes the whole sandbox with it, and one that spins slows
    // the others. Only a second try, with nothing beside it, shows which it was.
    if (isUnjudged(outcome)) outcome = await this.#runAlone(grade);
    signal.throwIfAborted();
    this.#outcomes.get(exercise)!.set(source, outcome);
    this.onOutcome();
    return outcome;
  }

  /** Occupies each of the limit's slots as it comes free, and does the work once it has them all. */
  #runAlone<T>(work: () => Promise<T>): Promise<T> {
    const concurrency = this.#limit.concurrency;
    let held = 0;
    const result = new Promise<T>((resolve) => {
      const hold = (): Promise<unknown> => {
        if (++held === concurrency) resolve(work());
        return Promise.allSettled([result]);
      };
      for (let slot = 0; slot < concurrency; slot++) void this.#limit(hold);
    });
    return result;
  }
}

/** Runs a solution once for each case, however many students are compared with it. */
export function cacheRuns(solution: Sketch): Sketch {
  const traces = new Map<string, Promise<Trace>>();
  return async (inputs, probes) => {
    const key = keyOf(inputs, probes);
    if (!traces.has(key)) traces.set(key, solution(inputs, probes));
    const trace = await traces.get(key)!;
    // Another try may go better.
    if (trace.problem ?? findInterruption(trace)) traces.delete(key);
    return trace;
  };
}
