import type { Notes } from "./course-store.ts";

const RUNNING = "1";
const ASKING = "?";

/**
 * A note that is stored while a sketch runs, so that one that killed its tab is not started again.
 * A tab that finds it writes a question in its place, which a tab that is only busy writes over.
 * Web Locks would tell the same, but plain http has none.
 */
export class RunFlag {
  readonly #name: string;
  #written: typeof RUNNING | typeof ASKING | undefined;

  constructor(
    private readonly notes: Notes,
    sketchId: string,
  ) {
    this.#name = `running:${sketchId}`;
  }

  /** Asks whether the tab that raised it is alive. Returns false if it is not raised. */
  ask(): boolean {
    if (!this.notes.note(this.#name)) return false;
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

  /** Leaves it raised with nobody to answer for it, as a tab that died would. */
  abandon(): void {
    this.#written = undefined;
  }

  /** For when another tab has changed storage. Returns whether that answers this tab's question. */
  follow(): boolean {
    const stored = this.notes.note(this.#name);
    if (this.#written === RUNNING && stored !== RUNNING) this.raise();
    return this.#written === ASKING && stored !== ASKING;
  }

  #write(value: typeof RUNNING | typeof ASKING | undefined): void {
    this.#written = value;
    this.notes.setNote(this.#name, value);
  }
}
