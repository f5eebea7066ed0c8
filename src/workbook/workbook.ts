import { LANGUAGE_IDS, type LanguageId } from "../languages/list.ts";
import { checksumOf } from "./checksum.ts";
import { CourseStore } from "./course-store.ts";
import { bestPassOf, draftKey, draftsOf } from "./drafts.ts";
import { MazeStore } from "./maze-store.ts";
import { parseOwnMaze } from "./own-maze.ts";
import { randomId } from "./schemas.ts";
import { SketchStore } from "./sketch-store.ts";
import { combineWork, NO_WORK, parseWork, type Work } from "./work.ts";

const MOST_EARLIER_VERSIONS = 20;
/** In characters: about three lines. */
const LARGE_DELETION = 80;

/** By `draftKey`. */
export type Records = [key: string, work: Work][];

const KINDS: [prefix: string, parse: (record: string) => unknown][] = [
  ["work:", parseWork],
  ["maze:", (record) => parseOwnMaze("", record)],
  ["unreadable:", () => undefined],
];

/**
 * A student's work on one course. Each draft has a key of its own, and each change starts from
 * what is stored, so that tabs do not undo each other. What cannot be stored stays in memory.
 */
export class Workbook extends CourseStore {
  readonly sketches: SketchStore = new SketchStore(this, (save) => this.mazes.makeRoomFor(save));
  readonly mazes = new MazeStore(this, this.sketches);
  readonly unreadable = new UnreadableRecords(this);
  readonly #visit = randomId();
  readonly #forgetListeners = new Set<() => void>();
  #unsavedStudent: string | undefined;
  #unsavedStudentId: string | undefined;

  get hasUnsavedWork(): boolean {
    return this.sketches.hasUnsaved || this.unreadable.hasUnsaved;
  }

  /** The student's name, as typed. */
  get student(): string {
    return this.#unsavedStudent ?? this.getItem("student") ?? "";
  }

  set student(name: string) {
    this.#unsavedStudent = this.setItem("student", name || undefined) ? undefined : name;
  }

  /** See `HandIn`. */
  get studentId(): string | undefined {
    return this.#unsavedStudentId ?? this.getItem("student-id");
  }

  set studentId(id: string) {
    this.#unsavedStudentId = this.setItem("student-id", id) ? undefined : id;
  }

  read(id: string): Work {
    return this.sketches.read(id);
  }

  update(id: string, change: Partial<Work>): void {
    const before = this.read(id);
    const after = { ...before, ...change };
    this.sketches.putAll([[id, after]]);
    // Shorter code may leave room for a maze that gave way to it.
    if ((after.code ?? "").length < (before.code ?? "").length) this.mazes.storeUnsaved();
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

  /** Notes, for the teacher, the first time that a student sees an exercise's solution. */
  noteSolutionSeen(id: string): void {
    if (this.read(id).sawSolution) return;
    const hasPassed = bestPassOf(id, (key) => this.read(key));
    this.update(id, { sawSolution: hasPassed ? "after" : "before" });
  }

  /** Deletes a sketch, in every language. Returns its records, for `putBack`. */
  remove(id: string): Records {
    const keys = LANGUAGE_IDS.map((language) => draftKey(id, language));
    const records = [...this.allWork()].filter(([key]) => keys.includes(key));
    for (const key of keys) this.sketches.remove(key);
    this.setItem(`language:${id}`, undefined);
    this.mazes.storeUnsaved();
    return records;
  }

  /** Whatever another tab has written there meanwhile is kept too. */
  putBack(records: Records): void {
    this.sketches.putAll(records.map(([key, work]) => [key, combineWork(work, this.read(key))]));
  }

  /** The language that a sketch was last worked in or switched to. Undefined if it has no code. */
  findLanguage(id: string): LanguageId | undefined {
    const [newest] = draftsOf(id, (key) => this.read(key));
    const noted = this.getItem(`language:${id}`);
    return newest && (LANGUAGE_IDS.find((each) => each === noted) ?? newest.language);
  }

  /** Stores nothing unless it has to, so a student who keeps to one language has no such notes. */
  noteLanguage(id: string, language: LanguageId): void {
    const found = this.findLanguage(id);
    if (found && found !== language) this.setItem(`language:${id}`, language);
  }

  /** By `draftKey`. */
  allWork(): Map<string, Work> {
    const records = this.sketches.ids().map((id) => [id, this.read(id)] as const);
    return new Map(records.filter(([, work]) => work !== NO_WORK));
  }

  markSavedToFile(): void {
    this.setItem("saved-to-file", String(Date.now()));
  }

  /** When the oldest code or maze that no file holds was written. Undefined if there is none. */
  findOldestNotInFile(): number | undefined {
    const savedToFileAt = Number(this.getItem("saved-to-file") ?? 0);
    const times = [
      ...[...this.allWork().values()].map(({ savedAt = 0 }) => savedAt),
      ...this.mazes.all().map(({ addedAt }) => addedAt),
    ];
    // A time in the future came in a file, from a computer with another clock.
    const since = times.filter((time) => time > savedToFileAt && time <= Date.now());
    return since.length > 0 ? Math.min(...since) : undefined;
  }

  /** Removes everything of this course, settings included. */
  clear(): void {
    this.forget();
    for (const name of this.namesAfter("")) this.setItem(name, undefined);
  }

  /** Drops what is only in memory, so that it can never be written. */
  forget(): void {
    this.sketches.forget();
    this.#unsavedStudent = this.#unsavedStudentId = undefined;
    this.mazes.forget();
    this.unreadable.forget();
    for (const forget of this.#forgetListeners) forget();
  }

  /** For work that is held elsewhere in memory, and must go when this work does. */
  onForget(forget: () => void): void {
    this.#forgetListeners.add(forget);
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

/** Records that are damaged or from a later format. They travel with the work, untouched. */
class UnreadableRecords {
  readonly #unsaved = new Map<string, string>();

  constructor(private readonly store: CourseStore) {}

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** By their names in storage. */
  all(): Map<string, string> {
    const stored = KINDS.flatMap(([prefix, parse]) =>
      this.store
        .namesAfter(prefix)
        .map((id) => [prefix + id, this.store.getItem(prefix + id) ?? ""] as const)
        .filter(([, record]) => !parse(record)),
    );
    return new Map([...stored, ...this.#unsaved]);
  }

  /** Under its old name if that is free, where a later release would look for it. */
  add(name: string, record: string): void {
    const isFree = (this.store.getItem(name) ?? record) === record;
    const kept = isFree ? name : `unreadable:${name}:${checksumOf(record)}`;
    if (!this.store.setItem(kept, record)) this.#unsaved.set(kept, record);
  }

  forget(): void {
    this.#unsaved.clear();
  }
}
