import { computed, signal, type Signal } from "@preact/signals";
import { memoryStore, type WebStorage } from "../../workbook/course-store.ts";
import { bestPassOf } from "../../workbook/drafts.ts";
import { SHARED_PREFIX, type Pass, type Work } from "../../workbook/work.ts";
import { Workbook } from "../../workbook/workbook.ts";

/** "language" is the locale. */
type Setting =
  | ("language" | "sketch-language" | "theme" | "type" | "run-as-typed")
  | ("more-controls" | "preview" | `${string}-share`);

/** A workbook behind signals: a component or effect that reads it runs again when it changes. */
export class WorkStorage {
  /** Reading this subscribes to nothing; `current` does. */
  readonly workbook: Workbook;
  /** Counts the times that another tab has written to the store. */
  readonly outsideChanges = signal(0);
  readonly cannotSave = computed((): boolean =>
    this.#revision.value === 0 ? !this.#couldSaveAtFirst : this.hasAnythingUnsaved,
  );

  /** Goes up whenever this tab or another changes the workbook. */
  readonly #revision = signal(0);
  readonly #settings: Partial<Record<Setting, Signal<string | undefined>>> = {};
  readonly #couldSaveAtFirst: boolean;
  readonly #owners = new Map<string, object>();

  constructor(courseId: string, openStore: () => WebStorage) {
    this.workbook = new Workbook(courseId, openStore);
    this.#couldSaveAtFirst = this.workbook.canSave();
    this.workbook.onForget(() => this.#owners.clear());
  }

  get current(): Workbook {
    void this.#revision.value;
    return this.workbook;
  }

  get hasAnythingUnsaved(): boolean {
    return this.workbook.hasUnsavedWork || this.workbook.mazes.hasUnsaved;
  }

  workOn(id: string): Work {
    return this.current.read(id);
  }

  /** Subscribes only to the result, so that a keystroke does not render the caller again. */
  passOn(id: string): Pass | undefined {
    return computed(() => bestPassOf(id, (key) => this.workOn(key))).value;
  }

  /** The `RunOptions.owner` of a sketch: one for all the reader's own, and one for each link. */
  ownerOf(id: string): object {
    const author = id.startsWith(SHARED_PREFIX) ? id : "reader";
    if (!this.#owners.has(author)) this.#owners.set(author, {});
    return this.#owners.get(author)!;
  }

  change<T>(change: (book: Workbook) => T): T {
    const result = change(this.workbook);
    this.#revision.value = this.#revision.peek() + 1;
    return result;
  }

  update(id: string, change: Partial<Work>): void {
    this.change((book) => book.update(id, change));
  }

  /** Read from the store only once, so that it lasts for the visit even if it is not saved. */
  setting(name: Setting): string | undefined {
    return (this.#settings[name] ??= signal(this.workbook.getItem(name))).value;
  }

  changeSetting(name: Setting, value: string | undefined): void {
    (this.#settings[name] ??= signal()).value = value;
    this.workbook.setItem(name, value);
  }

  reportOutsideChange(): void {
    this.#revision.value++;
    this.outsideChanges.value++;
  }

  /** Removes everything of this course. */
  clear(): void {
    this.change((book) => book.clear());
  }

  /** For after `clear`, since what is open in the page is the last student's too. */
  reload(): void {
    this.workbook.forget();
    location.reload();
  }
}

/** For code that may be edited but is never saved. */
export function scratchStorage(courseId: string): WorkStorage {
  const store = memoryStore();
  return new WorkStorage(courseId, () => store);
}

/** The work in `localStorage`, which the course's other tabs share. */
export class BrowserStorage extends WorkStorage {
  readonly #otherTabs: BroadcastChannel | undefined;
  readonly #reloading: AbortController;
  #hasAskedToPersist = false;

  constructor(courseId: string) {
    const reloading = new AbortController();
    super(courseId, () => {
      // Once the work is cleared, the last student's page must not write any more.
      reloading.signal.throwIfAborted();
      return localStorage;
    });
    this.#reloading = reloading;
    try {
      this.#otherTabs = new BroadcastChannel(`turtle-maze:${courseId}`);
      this.#otherTabs.addEventListener("message", () => this.reload());
    } catch {
      // A browser blocks it along with storage, and then tabs share nothing anyway.
    }
    addEventListener("storage", () => this.reportOutsideChange());
    addEventListener("beforeunload", (event) => this.hasAnythingUnsaved && event.preventDefault());
  }

  override change<T>(change: (book: Workbook) => T): T {
    // Not before there is work to keep, since Firefox puts the question to the student.
    // Plain http has no `navigator.storage`, and a refusal leaves nothing to do.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
    return super.change(change);
  }

  /** The course's other tabs then reload. */
  override clear(): void {
    super.clear();
    this.#otherTabs?.postMessage("cleared");
  }

  override reload(): void {
    this.#reloading.abort();
    super.reload();
  }
}
