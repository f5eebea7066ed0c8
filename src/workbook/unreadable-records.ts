import { checksumOf } from "./checksum.ts";
import type { Notes } from "./notes.ts";
import { parseOwnMaze } from "./own-maze.ts";
import { parseWork } from "./work.ts";

const KINDS: [prefix: string, parse: (record: string) => unknown][] = [
  ["work:", parseWork],
  ["maze:", (record) => parseOwnMaze("", record)],
  ["unreadable:", () => undefined],
];

/** Records that are damaged or from a later format. They travel with the work, untouched. */
export class UnreadableRecords {
  readonly #unsaved = new Map<string, string>();

  constructor(private readonly notes: Notes) {}

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** By their names in storage. */
  all(): Map<string, string> {
    const stored = KINDS.flatMap(([prefix, parse]) =>
      this.notes
        .noteNames(prefix)
        .map((id) => [prefix + id, this.notes.note(prefix + id) ?? ""] as const)
        .filter(([, record]) => !parse(record)),
    );
    return new Map([...stored, ...this.#unsaved]);
  }

  /** Under its old name if that is free, where a later release would look for it. */
  add(name: string, record: string): void {
    const isFree = (this.notes.note(name) ?? record) === record;
    const kept = isFree ? name : `unreadable:${name}:${checksumOf(record)}`;
    if (!this.notes.setNote(kept, record)) this.#unsaved.set(kept, record);
  }

  forget(): void {
    this.#unsaved.clear();
  }
}
