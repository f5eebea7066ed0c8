import { MazeShelf } from "./maze-shelf.ts";
import { Notes } from "./notes.ts";
import { SHARED_PREFIX } from "./sketch-ids.ts";
import { UnreadableRecords } from "./unreadable-records.ts";
import { NO_WORK, parseWork, type Work } from "./work.ts";

const MOST_EARLIER_VERSIONS = 20;
/** In characters: about three lines. */
const LARGE_DELETION = 80;

/**
 * A student's work on one course. Each sketch has a key of its own, and each change starts from
 * what is stored, so that tabs do not undo each other. What cannot be stored stays in memory.
 */
export class Workbook extends Notes {
  readonly mazes = new MazeShelf(this);
  readonly unreadable = new UnreadableRecords(this);
  readonly #unsaved = new Map<string, Work>();
  readonly #parsed = new Map<string, { text: string; work?: Work }>();
  readonly #visit = Math.random().toString(36).slice(2);
  readonly #forgetters: (() => void)[] = [];
  #unsavedStudent: string | undefined;

  get hasUnsavedWork(): boolean {
    return this.#unsaved.size > 0 || this.unreadable.hasUnsaved;
  }

  /** The student's name, as typed. */
  get student(): string {
    return this.#unsavedStudent ?? this.note("student") ?? "";
  }

  set student(name: string) {
    this.#unsavedStudent = this.setNote("student", name || undefined) ? undefined : name;
  }

  read(id: string): Work {
    return this.#unsaved.get(id) ?? this.#readStored(id) ?? NO_WORK;
  }

  update(id: string, change: Partial<Work>): void {
    this.putAll([[id, { ...this.read(id), ...change }]]);
  }

  putAll(records: [id: string, work: Work][]): void {
    for (const [id, work] of records) this.#unsaved.set(id, work);
    for (const [id, work] of this.#unsaved) {
      const save = (): boolean => this.#store(id, work);
      // Somebody else's sketch is never worth one of the student's mazes.
      const isOwn = !id.startsWith(SHARED_PREFIX);
      if (save() || (isOwn && this.mazes.makeRoomFor(save))) this.#unsaved.delete(id);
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
      // Restoring a file can leave more than the usual number.
      earlier: kept.slice(0, Math.max(MOST_EARLIER_VERSIONS, earlier.length)),
    });
  }

  /** By sketch id. */
  allWork(): Map<string, Work> {
    const ids = [...this.noteNames("work:"), ...this.#unsaved.keys()].sort();
    return new Map(
      ids.map((id) => [id, this.read(id)] as const).filter(([, work]) => work !== NO_WORK),
    );
  }

  /** Removes everything of this course, settings included. */
  clear(): void {
    this.forget();
    for (const name of this.noteNames("")) this.setNote(name, undefined);
  }

  /** Drops what is only in memory, so that it can never be written. */
  forget(): void {
    this.#unsaved.clear();
    this.#parsed.clear();
    this.#unsavedStudent = undefined;
    this.mazes.forget();
    this.unreadable.forget();
    for (const forget of this.#forgetters) forget();
  }

  /** For work that is held elsewhere in memory, and must go when this work does. */
  onForget(forget: () => void): void {
    this.#forgetters.push(forget);
  }

  /** Each keystroke has every record read again, so only those that changed are parsed. */
  #readStored(id: string): Work | undefined {
    const text = this.note(`work:${id}`);
    if (!text) return undefined;
    if (this.#parsed.get(id)?.text !== text) this.#parsed.set(id, { text, work: parseWork(text) });
    return this.#parsed.get(id)!.work;
  }

  #store(id: string, work: Work): boolean {
    // A record that is damaged, or from a later format, is set aside and never written over.
    const old = this.note(`work:${id}`);
    if (old && !this.#readStored(id) && !this.setNote(`unreadable:${id}:${Date.now()}`, old))
      return false;
    return this.setNote(`work:${id}`, JSON.stringify(work));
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
