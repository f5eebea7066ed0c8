import { computed, signal } from "@preact/signals";
import { course } from "virtual:course";
import type { Work } from "../../workbook/work.ts";
import { Workbook } from "../../workbook/workbook.ts";

export const workbook = new Workbook(course.id, () => localStorage);

/** Goes up whenever this tab or another changes the workbook. */
const revision = signal(0);
const hadStorageAtFirst = workbook.canSave();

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
  return result;
}

export function hasPassed(id: string): boolean {
  return workOn(id).passedCode !== undefined;
}

function hasAnythingUnsaved(): boolean {
  return workbook.hasUnsavedWork || workbook.mazes.hasUnsaved;
}

addEventListener("storage", () => revision.value++);
addEventListener("beforeunload", (event) => hasAnythingUnsaved() && event.preventDefault());
