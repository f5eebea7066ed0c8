import type { Entry, Group } from "./entry.ts";

export const GROUPS: Group[] = [];

export const ENTRIES: Entry[] = GROUPS.flatMap(({ entries }) => entries);
