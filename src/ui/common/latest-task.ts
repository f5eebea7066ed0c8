/** Work of which only the latest matters: starting more abandons what is under way. */
export class Latest {
  #controller = new AbortController();

  /** Resolves when `work` is over, whether it finished or was abandoned. */
  async start(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.abandon();
    const { signal } = (this.#controller = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  abandon(): void {
    this.#controller.abort();
  }
}
