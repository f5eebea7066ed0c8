import { batch, computed, signal } from "@preact/signals";
import { course } from "virtual:course";
import { MOST_FILES } from "../../classroom/archive.ts";
import { Marker } from "../../classroom/marker.ts";
import { outcomeOf, type Outcome } from "../../classroom/outcome.ts";
import {
  EMPTY_ROSTER,
  readEntries,
  withEntry,
  withoutEntry,
  type Entry,
  type Roster,
} from "../../classroom/roster.ts";
import { tabulate } from "../../classroom/table.ts";
import { t } from "../common/language.ts";
import { showNotice } from "../common/notice.tsx";
import type { Examiner } from "./examiner.ts";

/** The page compiles and judges for every lane, and cannot keep up with more. */
const MOST_LANES = 4;
/** Laying out the table for every verdict would take longer than the checks. */
const REFRESH_MILLISECONDS = 1000;

/** The files that a teacher has added, and how far their checks have got. */
export class Overview {
  readonly roster = signal(EMPTY_ROSTER);
  readonly isStopped = signal(false);
  readonly #refreshes = signal(0);
  readonly #marker: Marker;
  #isRefreshDue = false;

  readonly table = computed(() => {
    void this.#refreshes.value;
    return tabulate(this.roster.value.students, this.examiner.columns, this.#marker.findOutcome);
  });

  constructor(readonly examiner: Examiner) {
    // One to spare, since a lane is idle while its messages travel.
    const lanes = Math.min(navigator.hardwareConcurrency + 1, MOST_LANES);
    this.#marker = new Marker(this.#mark.bind(this), lanes, () => this.#refreshSoon());
  }

  async add(files: File[]): Promise<void> {
    const refuse = (): void => showNotice(t("class.tooMany", { most: MOST_FILES }));
    if (!this.#hasRoomFor(files.length)) return refuse();
    const entries: Entry[] = [];
    for (const file of files) {
      entries.push(...(await readEntries(file, course.id, this.examiner.columns)));
      // An archive counts as the files in it.
      if (!this.#hasRoomFor(entries.length)) return refuse();
    }
    const roster = entries.reduce(withEntry, this.roster.value);
    batch(() => {
      this.roster.value = roster;
      this.resume();
    });
    const kept = new Set<Entry>([...roster.students, ...roster.refusals]);
    const repeats = entries.filter((entry) => !kept.has(entry));
    if (repeats.length > 0)
      showNotice(t("class.repeats", { count: repeats.length, file: repeats[0].file }));
  }

  remove(entry: Entry): void {
    this.#shrinkTo(withoutEntry(this.roster.value, entry));
  }

  clear(): void {
    this.#shrinkTo(EMPTY_ROSTER);
  }

  stop(): void {
    this.#marker.stop();
    this.isStopped.value = true;
  }

  resume(): void {
    this.#marker.start(this.roster.value.students);
    this.isStopped.value = false;
  }

  #countFiles(): number {
    const { students, refusals } = this.roster.value;
    return students.length + refusals.length;
  }

  #hasRoomFor(count: number): boolean {
    return this.#countFiles() + count <= MOST_FILES;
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
      return { state: "broken", why: String(error) };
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

/** Not a timer, which would be slowed while the teacher is in another tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
