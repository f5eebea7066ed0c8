import { batch, computed, signal } from "@preact/signals";
import { course } from "virtual:course";
import { MOST_FILES } from "../../classroom/archive.ts";
import { Grader } from "../../classroom/grader.ts";
import { outcomeOf, outcomeOfError, type Outcome } from "../../classroom/outcome.ts";
import {
  EMPTY_ROSTER,
  allFilesOf,
  readRosterFiles,
  withFile,
  withoutFile,
  type ClassExercise,
  type Roster,
  type RosterFile,
  type Student,
} from "../../classroom/roster.ts";
import { tabulate, type Table } from "../../classroom/table.ts";
import type { Source } from "../../workbook/drafts.ts";
import { t } from "../common/locale.ts";
import { showNotice } from "../common/notice.tsx";
import type { ExerciseRunner } from "./exercise-runner.ts";

/** Compiling and judging happen on the page's own thread, which cannot keep up with more. */
const MOST_CHECKS_AT_ONCE = 4;
/** Laying out the table for every verdict would take longer than the checks. */
const REFRESH_MILLISECONDS = 1000;

/** The files that a teacher has added, and how far their checks have got. */
export class Overview {
  readonly roster = signal(EMPTY_ROSTER);
  readonly isStopped = signal(false);
  /** What was last taken out of the table, for Undo. */
  readonly removed = signal<RosterFile[]>([]);
  readonly #refreshes = signal(0);
  readonly #grader: Grader;
  #isRefreshDue = false;

  readonly table = computed(() => this.tableFor(this.runner.columns));

  constructor(readonly runner: ExerciseRunner) {
    // One more than there are cores, since a check is idle while its messages travel.
    const concurrency = Math.min(navigator.hardwareConcurrency + 1, MOST_CHECKS_AT_ONCE);
    this.#grader = new Grader(this.#grade.bind(this), concurrency, () => this.#refreshSoon());
  }

  /** A component or signal that calls it is updated as the checks progress. */
  readonly findOutcome = (exercise: string, source: Source): Outcome | undefined => {
    void this.#refreshes.value;
    return this.#grader.findOutcome(exercise, source);
  };

  tableFor(columns: ClassExercise[]): Table {
    return tabulate(this.roster.value.students, columns, this.findOutcome);
  }

  async add(files: File[]): Promise<void> {
    if (!this.#checkRoomFor(files.length)) return;
    const added: RosterFile[] = [];
    for (const file of files) {
      added.push(...(await readRosterFiles(file, course.id, this.runner.columns)));
      // An archive counts as the files in it.
      if (!this.#checkRoomFor(rowsAmong(added).length)) return;
    }
    this.#growBy(added);
    const kept = new Set(allFilesOf(this.roster.value));
    const repeats = rowsAmong(added).filter((each) => !kept.has(each));
    if (repeats.length > 0)
      showNotice(t("class.repeats", { count: repeats.length, file: repeats[0].file }));
  }

  remove(file: RosterFile): void {
    this.removed.value = [file];
    this.#shrinkTo(withoutFile(this.roster.value, file));
  }

  clear(): void {
    this.removed.value = allFilesOf(this.roster.value);
    this.#shrinkTo(EMPTY_ROSTER);
  }

  /** Files that have been added meanwhile stay. */
  undoRemoval(): void {
    if (!this.#checkRoomFor(rowsAmong(this.removed.value).length)) return;
    this.#growBy(this.removed.value);
    this.removed.value = [];
  }

  stop(): void {
    this.#grader.stop();
    this.isStopped.value = true;
  }

  resume(): void {
    this.#grader.start(this.roster.value.students);
    this.isStopped.value = false;
  }

  retry(): void {
    this.#grader.forgetUnjudged();
    this.resume();
    this.#refreshes.value++;
  }

  /** Whether the table can take that many more files. If not, it tells the teacher. */
  #checkRoomFor(count: number): boolean {
    const { students, refusals } = this.roster.value;
    const hasRoom = students.length + refusals.length + count <= MOST_FILES;
    if (!hasRoom) showNotice(t("class.tooMany", { most: MOST_FILES }));
    return hasRoom;
  }

  #growBy(added: RosterFile[]): void {
    batch(() => {
      this.roster.value = added.reduce(withFile, this.roster.value);
      this.resume();
    });
  }

  #shrinkTo(roster: Roster): void {
    this.roster.value = roster;
    this.#grader.stop();
    if (!this.isStopped.value) this.resume();
  }

  async #grade(
    id: string,
    source: Source,
    student: Student,
    signal: AbortSignal,
  ): Promise<Outcome> {
    // A sketch that does not compile is judged without yielding, so many would freeze the page.
    await nextTask();
    try {
      return outcomeOf(await this.runner.judge(id, source, student, signal));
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

/** The files that get a row in the table. */
export function rowsAmong(files: RosterFile[]): RosterFile[] {
  return files.filter((each) => !("isExtra" in each));
}

/** Not a timer, which would be slowed while the teacher is in another tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
