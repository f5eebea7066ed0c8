/** Runs one task at a time: starting another aborts the one under way. */
export class LatestTask {
  #controller = new AbortController();

  /** Resolves when `work` is over, whether it finished or was cancelled. */
  async start(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  cancel(): void {
    this.#controller.abort();
  }
}
