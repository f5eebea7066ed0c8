import { checksumOf } from "./checksum.ts";
import type { CourseStore } from "./course-store.ts";
import { parseDraftKey } from "./drafts.ts";
import {
  combineWork,
  mergeVersions,
  NO_WORK,
  parseWork,
  SHARED_PREFIX,
  type Version,
  type Work,
} from "./work.ts";

const PREFIX = "work:";

/** Tries a write, and returns whether storage took it. */
export type Save = () => boolean;

/** The work on each draft, under a key of its own. What cannot be stored stays in memory. */
export class SketchStore {
  /** With the record that was in storage then, to tell whether another tab has saved since. */
  readonly #unsaved = new Map<string, { work: Work; base?: Work }>();
  /** The earlier versions of sketches for which storage holds only some. */
  readonly #histories = new Map<string, Version[]>();
  /** While room is being made, the earlier versions that are out of storage. */
  readonly #takenOut = new Map<string, Version[]>();
  readonly #parsed = new Map<string, { text: string; work?: Work }>();

  /** `evictMazes` makes room for code when taking out every earlier version was not enough. */
  constructor(
    private readonly store: CourseStore,
    private readonly evictMazes: (save: Save) => boolean,
  ) {}

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  get hasUnsavedVersions(): boolean {
    return this.#histories.size > 0;
  }

  ids(): string[] {
    return [...new Set([...this.store.namesAfter(PREFIX), ...this.#unsaved.keys()])].sort();
  }

  read(id: string): Work {
    const work = this.#readUnsaved(id) ?? this.#readStored(id) ?? NO_WORK;
    const history = this.#histories.get(id);
    return history ? { ...work, earlier: mergeVersions(work.earlier, history) } : work;
  }

  putAll(records: [id: string, work: Work][]): void {
    for (const [id, work] of records) {
      this.#histories.delete(id);
      this.#unsaved.set(id, { work, base: this.#readStored(id) });
    }
    this.storeUnsaved();
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    this.#histories.delete(id);
    // A record that cannot be read may be a later release's.
    if (this.#readStored(id)) this.store.setItem(PREFIX + id, undefined);
    this.storeUnsaved();
  }

  storeUnsaved(): void {
    for (const id of this.#unsaved.keys()) {
      const work = this.read(id);
      const save = (): boolean => this.#save(id, work);
      // A copy of somebody else's sketch may displace earlier versions, but never a maze.
      const isCopy = parseDraftKey(id).id.startsWith(SHARED_PREFIX);
      const evictMazes = isCopy ? undefined : this.evictMazes;
      if (save() || this.makeRoomFor(save, evictMazes)) this.#unsaved.delete(id);
    }
  }

  /**
   * Takes the sketches' earlier versions out of storage, the longest history first, until `save`
   * works. Then it puts back all that still fit.
   */
  makeRoomFor(save: Save, evictMazes?: (save: Save) => boolean): boolean {
    const sizes = this.ids().map((id) => ({ id, size: lengthOfHistory(this.read(id)) }));
    let isSaved = false;
    for (const { id, size } of sizes.sort((a, b) => b.size - a.size)) {
      if (isSaved || size === 0) break;
      this.#takenOut.set(id, this.#readStored(id)?.earlier ?? []);
      this.#storeVersions(id, []);
      isSaved = save();
    }
    isSaved ||= evictMazes?.(save) ?? false;
    for (const [id, versions] of [...this.#takenOut].reverse()) this.#putBack(id, versions);
    this.#takenOut.clear();
    return isSaved;
  }

  forget(): void {
    this.#unsaved.clear();
    this.#histories.clear();
    this.#parsed.clear();
  }

  /** What another tab has saved meanwhile is newer, so it wins, and this tab's code is kept too. */
  #readUnsaved(id: string): Work | undefined {
    const unsaved = this.#unsaved.get(id);
    const stored = unsaved && this.#readStored(id);
    if (stored && stored !== unsaved.base) {
      unsaved.work = combineWork(unsaved.work, changesBetween(unsaved.base ?? NO_WORK, stored));
      unsaved.base = stored;
    }
    return unsaved?.work;
  }

  /** Each keystroke has every record read again, so only those that changed are parsed. */
  #readStored(id: string): Work | undefined {
    const text = this.store.getItem(PREFIX + id);
    if (!text) return undefined;
    if (this.#parsed.get(id)?.text !== text) this.#parsed.set(id, { text, work: parseWork(text) });
    return this.#parsed.get(id)!.work;
  }

  #save(id: string, work: Work): boolean {
    // A record that is damaged, or from a later format, is set aside and never written over.
    const unreadable = !this.#readStored(id) && this.store.getItem(PREFIX + id);
    if (unreadable && !this.store.setItem(`unreadable:${id}:${checksumOf(unreadable)}`, unreadable))
      return false;
    if (!this.#takenOut.has(id)) return this.#write(id, work);
    if (!this.#write(id, { ...work, earlier: [] })) return false;
    this.#takenOut.set(id, work.earlier ?? []);
    return true;
  }

  #putBack(id: string, versions: Version[]): void {
    if (this.#storeVersions(id, versions)) return;
    const stored: Version[] = [];
    for (const version of versions)
      if (this.#storeVersions(id, [...stored, version])) stored.push(version);
    this.#histories.set(id, mergeVersions(versions, this.#histories.get(id)));
  }

  /** Changes nothing else in the stored record, if there is one. */
  #storeVersions(id: string, earlier: Version[]): boolean {
    const stored = this.#readStored(id);
    return !stored?.earlier || this.#write(id, { ...stored, earlier });
  }

  #write(id: string, work: Work): boolean {
    return this.store.setItem(PREFIX + id, JSON.stringify(work));
  }
}

function lengthOfHistory({ earlier = [] }: Work): number {
  return earlier.reduce((sum, { code }) => sum + code.length, 0);
}

/** The fields that differ, as they are afterwards. One that was removed is there as undefined. */
function changesBetween(before: Work, after: Work): Partial<Work> {
  const changed = Object.keys({ ...before, ...after }).filter(
    (field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]),
  );
  // Code goes with its writer, so that typing over another tab's keeps it as a version.
  if (changed.includes("code")) changed.push("writer");
  return Object.fromEntries(changed.map((field) => [field, after[field]]));
}
