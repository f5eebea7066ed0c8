import { MazeShelf } from "./maze-shelf.ts";
import { NO_WORK, parseWork, type Work } from "./work.ts";

const MOST_EARLIER_VERSIONS = 20;
/** In characters: about three lines. */
const LARGE_DELETION = 80;

type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/**
 * A student's work on one course. Each sketch has a key of its own, and each change starts from
 * what is stored, so that tabs do not undo each other. What cannot be stored stays in memory.
 */
export class Workbook {
  readonly mazes = new MazeShelf(this);
  readonly #unsaved = new Map<string, Work>();
  readonly #visit = Math.random().toString(36).slice(2);
  readonly #prefix: string;

  /** `openStore` may throw, as `localStorage` does where it is blocked. */
  constructor(
    courseId: string,
    private readonly openStore: () => Store,
  ) {
    this.#prefix = `turtle-maze:${courseId}:`;
  }

  get hasUnsavedWork(): boolean {
    return this.#unsaved.size > 0;
  }

  canSave(): boolean {
    return this.setNote("probe", "1") && this.setNote("probe", undefined);
  }

  read(id: string): Work {
    return this.#unsaved.get(id) ?? parseWork(this.note(`work:${id}`) ?? "") ?? NO_WORK;
  }

  update(id: string, change: Partial<Work>): void {
    this.#unsaved.set(id, { ...this.read(id), ...change });
    for (const [unsavedId, work] of this.#unsaved) {
      const save = (): boolean => this.#store(unsavedId, work);
      if (save() || this.mazes.makeRoomFor(save)) this.#unsaved.delete(unsavedId);
    }
  }

  /** Saves typing. The old code is kept if it is another tab's or visit's, or if much of it goes. */
  saveCode(id: string, code: string): void {
    const { writer, code: old = "" } = this.read(id);
    if (writer !== this.#visit || lengthReplaced(old, code) >= LARGE_DELETION)
      return this.replaceCode(id, code);
    this.update(id, { code, savedAt: Date.now() });
  }

  /** Replaces the code, keeping the old as an earlier version. No code means the starter. */
  replaceCode(id: string, code: string | undefined): void {
    const { code: old, savedAt = Date.now(), earlier = [] } = this.read(id);
    const others = earlier.filter((version) => version.code !== old);
    const kept = old === undefined ? earlier : [{ code: old, savedAt }, ...others];
    this.update(id, {
      code,
      savedAt: Date.now(),
      writer: this.#visit,
      earlier: kept.slice(0, MOST_EARLIER_VERSIONS),
    });
  }

  /** The code of every sketch that the student has changed, by id. */
  allCode(): Map<string, string> {
    const ids = [...this.noteNames("work:"), ...this.#unsaved.keys()].sort();
    return new Map(
      ids.map((id) => [id, this.read(id).code ?? ""] as const).filter(([, code]) => code),
    );
  }

  /** Notes are small things that are not work, such as a setting. Losing one does no harm. */
  note(name: string): string | undefined {
    return this.#attempt((store) => store.getItem(this.#prefix + name)) ?? undefined;
  }

  /** What follows `prefix` in each stored name that begins with it. */
  noteNames(prefix: string): string[] {
    const start = this.#prefix + prefix;
    const keys = this.#attempt((store) =>
      Array.from({ length: store.length }, (_, i) => store.key(i)!),
    );
    return (keys ?? [])
      .filter((key) => key.startsWith(start))
      .map((key) => key.slice(start.length));
  }

  setNote(name: string, value: string | undefined): boolean {
    const key = this.#prefix + name;
    const write = (store: Store): true => {
      if (value === undefined) store.removeItem(key);
      else store.setItem(key, value);
      return true;
    };
    return this.#attempt(write) ?? false;
  }

  #store(id: string, work: Work): boolean {
    // A record that is damaged, or from a later format, is set aside and never written over.
    const old = this.note(`work:${id}`);
    if (old && !parseWork(old) && !this.setNote(`unreadable:${id}:${Date.now()}`, old))
      return false;
    return this.setNote(`work:${id}`, JSON.stringify(work));
  }

  #attempt<T>(use: (store: Store) => T): T | undefined {
    try {
      return use(this.openStore());
    } catch {
      return undefined;
    }
  }
}

/** How much of the old text lies between what the two share at the start and at the end. */
function lengthReplaced(old: string, text: string): number {
  const shortest = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shortest && old[start] === text[start]) start++;
  while (start + end < shortest && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end;
}
