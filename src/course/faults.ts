/** A fault in a course folder. */
export class CourseError extends Error {
  constructor(
    file: string,
    cause: string,
    readonly line?: number,
  ) {
    super(`${file}${line ? `:${line}` : ""}: ${cause}`);
  }
}

/** Collects a course's faults, so that its author sees them all at once. */
export class Faults {
  /** By message, since both locales may read one file. */
  readonly #found = new Map<string, CourseError>();

  get all(): CourseError[] {
    return [...this.#found.values()].sort((a, b) =>
      a.message.localeCompare(b.message, "en", { numeric: true }),
    );
  }

  add(fault: CourseError): void {
    this.#found.set(fault.message, fault);
  }

  /** What `work` gives, or nothing if it throws a `CourseError`, which is collected. */
  async attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof CourseError)) throw error;
      this.add(error);
      return undefined;
    }
  }

  /** Throws one error that lists them, if there are any. */
  check(): void {
    if (this.#found.size > 0) throw new Error(this.all.map(({ message }) => message).join("\n"));
  }
}

/** The line of a text, from 1, on which an offset lies; nothing for the -1 of a failed search. */
export function lineAt(text: string, offset: number): number | undefined {
  return offset < 0 ? undefined : text.slice(0, offset).split("\n").length;
}
