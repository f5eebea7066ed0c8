import { computed, signal } from "@preact/signals";
import { course } from "virtual:course";
import { passOf, type Pass, type Work } from "../../workbook/work.ts";
import { Workbook } from "../../workbook/workbook.ts";

let isStartingAfresh = false;
let hasAskedToPersist = false;

export const workbook = new Workbook(course.id, () => {
  if (isStartingAfresh) throw new Error("The last student's page must not write any more.");
  return localStorage;
});

/** Goes up whenever this tab or another changes the workbook. */
const revision = signal(0);
const hadStorageAtFirst = workbook.canSave();
const clearings = openChannel();

export const cannotSave = computed(() =>
  revision.value === 0 ? !hadStorageAtFirst : hasAnythingUnsaved(),
);

/** The workbook, such that whatever reads it follows its changes. */
export function currentWorkbook(): Workbook {
  void revision.value;
  return workbook;
}

export function workOn(id: string): Work {
  return currentWorkbook().read(id);
}

export function changeWork<T>(change: (book: Workbook) => T): T {
  const result = change(workbook);
  revision.value = revision.peek() + 1;
  askToPersist();
  return result;
}

/** Not before there is work to keep, since Firefox puts the question to the student. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // Plain http has no `navigator.storage`, and a refusal leaves nothing to do.
  navigator.storage?.persist?.().catch(() => {});
}

/** Whatever reads it follows only the answer, and is not drawn again for each keystroke. */
export function passOn(id: string): Pass | undefined {
  return computed(() => passOf(workOn(id))).value;
}

export function hasPassed(id: string): boolean {
  return passOn(id) !== undefined;
}

/** Removes everything of this course, and has its other tabs start afresh. */
export function clearWork(): void {
  changeWork((book) => book.clear());
  clearings?.postMessage("cleared");
}

/** Loads the page again, since what is open in it is the last student's too. */
export function startAfresh(): void {
  isStartingAfresh = true;
  workbook.forget();
  location.reload();
}

/** Undefined in a browser that blocks it along with storage, where tabs share nothing anyway. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(`turtle-maze:${course.id}`);
  } catch {
    return undefined;
  }
}

export function hasAnythingUnsaved(): boolean {
  return workbook.hasUnsavedWork || workbook.mazes.hasUnsaved;
}

clearings?.addEventListener("message", startAfresh);
addEventListener("storage", () => revision.value++);
addEventListener("beforeunload", (event) => hasAnythingUnsaved() && event.preventDefault());
