import { effect, signal } from "@preact/signals";

/** Long enough to look for a key; short enough that a finished but wrong line is soon explained. */
const IDLE_MILLISECONDS = 1800;

/** Whether the student is in the middle of typing, when errors and warnings are held back. */
export class Typing {
  /** The line being typed. */
  readonly line = signal<number | undefined>(undefined);
  /** Whether an input method is composing, so that the text is not even meant yet. */
  readonly isComposing = signal(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  typeOn(line: number): void {
    clearTimeout(this.#timer);
    this.line.value = line;
    this.#timer = setTimeout(
      () => (this.isComposing.value ? this.typeOn(line) : this.finish()),
      IDLE_MILLISECONDS,
    );
  }

  finish(): void {
    clearTimeout(this.#timer);
    this.line.value = undefined;
  }

  finished(): Promise<void> {
    const { line } = this;
    return new Promise((resolve) => {
      effect(function () {
        if (line.value !== undefined) return;
        resolve();
        this.dispose();
      });
    });
  }
}
