import { batch, computed, signal } from "@preact/signals";
import { course } from "virtual:course";
import { MOST_FILES } from "../../classroom/archive.ts";
import { Marker } from "../../classroom/grader.ts";
import { outcomeOf, outcomeOfError, type Outcome } from "../../classroom/outcome.ts";
import {
  EMPTY_ROSTER,
  entriesOf,
  readEntries,
  withEntry,
  withoutEntry,
  type Column,
  type Entry,
  type Roster,
} from "../../classroom/roster.ts";
import { tabulate, type Table } from "../../classroom/table.ts";
import { t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import type { Examiner } from "./exercise-runner.ts";

/** The page compiles and judges for every lane, and cannot keep up with more. */
const MOST_LANES = 4;
/** Laying out the table for every verdict would take longer than the checks. */
const REFRESH_MILLISECONDS = 1000;

/** The files that a teacher has added, and how far their checks have got. */
export class Overview {
  readonly roster = signal(EMPTY_ROSTER);
  readonly isStopped = signal(false);
  /** What was last taken out of the table, for Undo. */
  readonly removed = signal<Entry[]>([]);
  readonly #refreshes = signal(0);
  readonly #marker: Marker;
  #isRefreshDue = false;

  readonly table = computed(() => this.tableFor(this.examiner.columns));

  constructor(readonly examiner: Examiner) {
    // One to spare, since a lane is idle while its messages travel.
    const lanes = Math.min(navigator.hardwareConcurrency + 1, MOST_LANES);
    this.#marker = new Marker(this.#mark.bind(this), lanes, () => this.#refreshSoon());
  }

  /** Whatever calls it follows the checks' progress. */
  readonly findOutcome = (exercise: string, source: string): Outcome | undefined => {
    void this.#refreshes.value;
    return this.#marker.findOutcome(exercise, source);
  };

  tableFor(columns: Column[]): Table {
    return tabulate(this.roster.value.students, columns, this.findOutcome);
  }

  async add(files: File[]): Promise<void> {
    if (!this.#checkRoomFor(files.length)) return;
    const entries: Entry[] = [];
    for (const file of files) {
      entries.push(...(await readEntries(file, course.id, this.examiner.columns)));
      // An archive counts as the files in it.
      if (!this.#checkRoomFor(rowsAmong(entries).length)) return;
    }
    this.#growBy(entries);
    const kept = new Set(entriesOf(this.roster.value));
    const repeats = rowsAmong(entries).filter((entry) => !kept.has(entry));
    if (repeats.length > 0)
      showNotice(t("class.repeats", { count: repeats.length, file: repeats[0].file }));
  }

  remove(entry: Entry): void {
    this.removed.value = [entry];
    this.#shrinkTo(withoutEntry(this.roster.value, entry));
  }

  clear(): void {
    this.removed.value = entriesOf(this.roster.value);
    this.#shrinkTo(EMPTY_ROSTER);
  }

  /** Files that have been added meanwhile stay. */
  undoRemoval(): void {
    if (!this.#checkRoomFor(rowsAmong(this.removed.value).length)) return;
    this.#growBy(this.removed.value);
    this.removed.value = [];
  }

  stop(): void {
    this.#marker.stop();
    this.isStopped.value = true;
  }

  resume(): void {
    this.#marker.start(this.roster.value.students);
    this.isStopped.value = false;
  }

  retry(): void {
    this.#marker.forgetUnjudged();
    this.resume();
    this.#refreshes.value++;
  }

  /** Tells the teacher if there is none. */
  #checkRoomFor(count: number): boolean {
    const { students, refusals } = this.roster.value;
    const hasRoom = students.length + refusals.length + count <= MOST_FILES;
    if (!hasRoom) showNotice(t("class.tooMany", { most: MOST_FILES }));
    return hasRoom;
  }

  #growBy(entries: Entry[]): void {
    batch(() => {
      this.roster.value = entries.reduce(withEntry, this.roster.value);
      this.resume();
    });
  }

  #shrinkTo(roster: Roster): void {
    this.roster.value = roster;
    this.#marker.stop();
    if (!this.isStopped.value) this.resume();
  }

  async #mark(id: string, source: string, signal: AbortSignal): Promise<Outcome> {
    // Sketches that do not compile wait for nothing, and a run of them would hold up the page.
    await nextTask();
    try {
      return outcomeOf(await this.examiner.judge(id, source, signal));
    } catch (error) {
      signal.throwIfAborted();
      return outcomeOfError(error);
    }
  }

  #refreshSoon(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    setTimeout(() => {
      this.#isRefreshDue = false;
      this.#refreshes.value++;
    }, REFRESH_MILLISECONDS);
  }
}

export function rowsAmong(entries: Entry[]): Entry[] {
  return entries.filter((entry) => !("isExtra" in entry));
}

/** Not a timer, which would be slowed while the teacher is in another tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
