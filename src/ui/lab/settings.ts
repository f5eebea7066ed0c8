import { batch, signal } from "@preact/signals";
import type { LabListing } from "../../course/course.ts";
import { DEFAULT_SEED } from "../../engine/request.ts";
import type { BundledName } from "../../maze/bundled.ts";

export type Role = LabListing["role"];

type Category = "solvers" | "generators";

const FIRST_MAZE: BundledName = "loops";

/** The lab's controls. Their values outlast a visit to another page, but not a reload. */
export const settings = {
  category: signal<Category>("solvers"),
  seed: signal(DEFAULT_SEED),
  mazeChoice: signal<string>(FIRST_MAZE),
  /** In cells, for generators. */
  size: signal({ rows: 12, cols: 16 }),
  colorsByDistance: signal(false),
  /** By key, the sketches that the student has ticked or unticked. */
  ticks: signal<Record<string, boolean>>({}),
};

export function categoryOf(role: Role): Category {
  return role === "solver" ? "solvers" : "generators";
}

export function tick(key: string, isChosen: boolean): void {
  settings.ticks.value = { ...settings.ticks.value, [key]: isChosen };
}

/** It holds the role, since a result in one role says nothing of another. */
export function entryKey(id: string, role: Role): string {
  return `${id}/${role}`;
}

/** Sets the controls so that a named sketch plays. */
export function showEntry(id: string, role: Role): void {
  batch(() => {
    settings.category.value = categoryOf(role);
    tick(entryKey(id, role), true);
  });
}
