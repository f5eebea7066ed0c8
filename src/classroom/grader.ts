import pLimit, { type LimitFunction } from "p-limit";
import { keyOf } from "../checks/recording.ts";
import { LANGUAGE_IDS } from "../languages/list.ts";
import type { Sketch } from "../languages/sketch.ts";
import { findInterruption } from "../trace/limits.ts";
import type { Trace } from "../trace/trace.ts";
import type { Source } from "../workbook/drafts.ts";
import { isUnjudged, type Outcome } from "./outcome.ts";
import type { Student } from "./roster.ts";

type Outcomes = Map<string, Outcome | Promise<Outcome>>;

/** Checks one sketch. It rejects only if it is aborted. */
type Grade = (
  exercise: string,
  source: Source,
  student: Student,
  signal: AbortSignal,
) => Promise<Outcome>;

/**
 * Checks several students at a time, and the same code for one exercise only once. A student's
 * sketches go one after another, so that one interpreter can serve them all.
 */
export class Grader {
  /** By exercise and language, and then by code. */
  readonly #outcomes = new Map<string, Outcomes>();
  readonly #studentLimit: LimitFunction;
  readonly #limit: LimitFunction;
  #stopping = new AbortController();

  constructor(
    private readonly grade: Grade,
    concurrency: number,
    private readonly onOutcome: () => void,
  ) {
    this.#studentLimit = pLimit(concurrency);
    this.#limit = pLimit(concurrency);
  }

  readonly findOutcome = (exercise: string, source: Source): Outcome | undefined => {
    const outcome = this.#outcomesFor(exercise, source).get(source.code);
    return outcome instanceof Promise ? undefined : outcome;
  };

  /** Queues whatever is neither checked nor queued yet. */
  start(students: Student[]): void {
    const { signal } = this.#stopping;
    for (const student of students) void this.#studentLimit(() => this.#check(student, signal));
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

  /** For an exercise that has changed. Nothing may be under way. */
  forgetExercise(exercise: string): void {
    for (const language of LANGUAGE_IDS)
      this.#outcomesFor(exercise, { language, code: "" }).clear();
  }

  #forget(isUnwanted: (outcome: Outcome | Promise<Outcome>) => boolean): void {
    for (const outcomes of this.#outcomes.values())
      for (const [source, outcome] of outcomes) if (isUnwanted(outcome)) outcomes.delete(source);
  }

  #outcomesFor(exercise: string, { language }: Source): Outcomes {
    const key = `${language} ${exercise}`;
    if (!this.#outcomes.has(key)) this.#outcomes.set(key, new Map());
    return this.#outcomes.get(key)!;
  }

  /** Of each exercise, it checks the attempts until one passes. */
  async #check(student: Student, signal: AbortSignal): Promise<void> {
    try {
      for (const [exercise, attempts] of student.attempts) {
        for (const attempt of attempts) {
          signal.throwIfAborted();
          const outcomes = this.#outcomesFor(exercise, attempt);
          if (!outcomes.has(attempt.code))
            outcomes.set(attempt.code, this.#gradeWithRetry(exercise, attempt, student, signal));
          if ((await outcomes.get(attempt.code)!).state === "passed") break;
        }
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  async #gradeWithRetry(
    exercise: string,
    source: Source,
    student: Student,
    signal: AbortSignal,
  ): Promise<Outcome> {
    const grade = async (): Promise<Outcome> => {
      signal.throwIfAborted();
      return this.grade(exercise, source, student, signal);
    };
    let outcome = await this.#limit(grade);
    // A sketch that exhausts the memory takes the whole sandbox with it, and one that spins slows
    // the others. Only a second try, with nothing beside it, shows which it was.
    if (isUnjudged(outcome)) outcome = await this.#runAlone(grade);
    signal.throwIfAborted();
    this.#outcomesFor(exercise, source).set(source.code, outcome);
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
