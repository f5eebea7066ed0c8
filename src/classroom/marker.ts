import pLimit, { type LimitFunction } from "p-limit";
import { wasLost, type Outcome } from "./outcome.ts";
import type { Student } from "./roster.ts";

/** Checks one sketch. It rejects only if it is aborted. */
export type Mark = (exercise: string, source: string, signal: AbortSignal) => Promise<Outcome>;

/** Checks a class's sketches, several at a time, and the same code for one exercise only once. */
export class Marker {
  readonly #outcomes = new Map<string, Map<string, Outcome | "waiting">>();
  readonly #limit: LimitFunction;
  #stopping = new AbortController();

  constructor(
    private readonly mark: Mark,
    lanes: number,
    private readonly onOutcome: () => void,
  ) {
    this.#limit = pLimit(lanes);
  }

  readonly findOutcome = (exercise: string, source: string): Outcome | undefined => {
    const outcome = this.#outcomes.get(exercise)?.get(source);
    return outcome === "waiting" ? undefined : outcome;
  };

  /** Queues whatever is neither checked nor queued yet. */
  start(students: Student[]): void {
    for (const { code } of students) {
      for (const [exercise, source] of code) {
        if (!this.#outcomes.has(exercise)) this.#outcomes.set(exercise, new Map());
        if (!this.#outcomes.get(exercise)!.has(source)) void this.#settle(exercise, source);
      }
    }
  }

  stop(): void {
    this.#stopping.abort();
    this.#stopping = new AbortController();
    for (const outcomes of this.#outcomes.values())
      for (const [source, outcome] of outcomes) if (outcome === "waiting") outcomes.delete(source);
  }

  async #settle(exercise: string, source: string): Promise<void> {
    const { signal } = this.#stopping;
    const outcomes = this.#outcomes.get(exercise)!.set(source, "waiting");
    const mark = async (): Promise<Outcome> => {
      signal.throwIfAborted();
      return this.mark(exercise, source, signal);
    };
    try {
      let outcome = await this.#limit(mark);
      if (mayBeAnothersFault(outcome)) outcome = await this.#alone(mark);
      signal.throwIfAborted();
      outcomes.set(source, outcome);
      this.onOutcome();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** Takes each lane as it comes free, and does the work once it holds them all. */
  #alone<T>(work: () => Promise<T>): Promise<T> {
    const lanes = this.#limit.concurrency;
    let held = 0;
    const result = new Promise<T>((resolve) => {
      const hold = (): Promise<unknown> => {
        if (++held === lanes) resolve(work());
        return Promise.allSettled([result]);
      };
      for (let lane = 0; lane < lanes; lane++) void this.#limit(hold);
    });
    return result;
  }
}

/**
 * A sketch that exhausts the memory takes the whole sandbox with it, and with that the runs of
 * other sketches and of references. Only a second try, with nothing beside it, shows which it was.
 */
function mayBeAnothersFault(outcome: Outcome): boolean {
  return wasLost(outcome) || outcome.state === "broken";
}
