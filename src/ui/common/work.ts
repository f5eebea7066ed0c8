import { computed, signal } from "@preact/signals";
import { course } from "virtual:course";
import type { Work } from "../../workbook/work.ts";
import { Workbook } from "../../workbook/workbook.ts";

export const workbook = new Workbook(course.id, () => localStorage);

/** Goes up whenever this tab or another changes the workbook. */
const revision = signal(0);
const hadStorageAtFirst = workbook.canSave();

export const cannotSave = computed(() =>
  revision.value === 0 ? !hadStorageAtFirst : workbook.hasUnsavedWork,
);

/** The work on a sketch, such that whatever reads it follows its changes. */
export function workOn(id: string): Work {
  void revision.value;
  return workbook.read(id);
}

export function changeWork(change: (book: Workbook) => void): void {
  change(workbook);
  revision.value = revision.peek() + 1;
}

export function hasPassed(id: string): boolean {
  return workOn(id).passedCode !== undefined;
}

addEventListener("storage", () => revision.value++);
addEventListener("beforeunload", (event) => workbook.hasUnsavedWork && event.preventDefault());
