export type WebStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** A store that keeps nothing once the page closes. */
export function memoryStore(): WebStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

/** One course's part of a store, which may be full or blocked. Nothing here throws. */
export class CourseStore {
  readonly #prefix: string;

  /** `openStore` may throw, as `localStorage` does where it is blocked. */
  constructor(
    readonly courseId: string,
    private readonly openStore: () => WebStorage,
  ) {
    // With a colon in its id, one course's keys could start as another's do.
    this.#prefix = `turtle-maze:${courseId.replaceAll(":", "%3A")}:`;
  }

  canSave(): boolean {
    return this.setItem("probe", "1") && this.setItem("probe", undefined);
  }

  getItem(name: string): string | undefined {
    return this.#attempt((store) => store.getItem(this.#prefix + name)) ?? undefined;
  }

  /** What follows `prefix` in each stored name that begins with it. */
  namesAfter(prefix: string): string[] {
    const start = this.#prefix + prefix;
    const keys = this.#attempt((store) =>
      Array.from({ length: store.length }, (_, i) => store.key(i)!),
    );
    return (keys ?? [])
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  }

  /** No value removes the item. Returns whether the store took the change. */
  setItem(name: string, value: string | undefined): boolean {
    const key = this.#prefix + name;
    const write = (store: WebStorage): true => {
      if (value === undefined) store.removeItem(key);
      else store.setItem(key, value);
      return true;
    };
    return this.#attempt(write) ?? false;
  }

  #attempt<T>(use: (store: WebStorage) => T): T | undefined {
    try {
      return use(this.openStore());
    } catch {
      return undefined;
    }
  }
}
