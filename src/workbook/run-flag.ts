import type { CourseStore } from "./course-store.ts";

const RUNNING = "1";
const ASKING = "?";

/**
 * A flag that is stored while a sketch runs, so that one that killed its tab is not started again.
 * A tab that finds it set replaces it with "?". If the tab that set it is alive and only busy, it
 * sees that and sets the flag again. Web Locks would tell the same, but plain http has none.
 */
export class RunFlag {
  readonly #name: string;
  #written: typeof RUNNING | typeof ASKING | undefined;

  constructor(
    private readonly store: CourseStore,
    sketchId: string,
  ) {
    this.#name = `running:${sketchId}`;
  }

  /** Asks whether the tab that raised it is alive. Returns false if it is not raised. */
  ask(): boolean {
    if (!this.store.getItem(this.#name)) return false;
    this.#write(ASKING);
    return true;
  }

  raise(): void {
    this.#write(RUNNING);
  }

  /** Only the tab whose run it is can lower it. */
  lower(): void {
    if (this.#written === RUNNING) this.#write(undefined);
  }

  /** Leaves it raised and stops answering other tabs, as a tab that died would. */
  abandon(): void {
    this.#written = undefined;
  }

  /** Call when another tab has changed storage. Returns whether that tab has answered `ask`. */
  follow(): boolean {
    const stored = this.store.getItem(this.#name);
    if (this.#written === RUNNING && stored !== RUNNING) this.raise();
    return this.#written === ASKING && stored !== ASKING;
  }

  #write(value: typeof RUNNING | typeof ASKING | undefined): void {
    this.#written = value;
    this.store.setItem(this.#name, value);
  }
}
