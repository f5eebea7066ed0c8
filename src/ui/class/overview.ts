import { batch, computed, signal } from "@preact/signals";
import { course } from "virtual:course";
import type { Assignment } from "../../assignment/assignment.ts";
import { MOST_FILES } from "../../classroom/archive.ts";
import { Grader } from "../../classroom/grader.ts";
import { outcomeOf, outcomeOfError, type Outcome } from "../../classroom/outcome.ts";
import {
  EMPTY_ROSTER,
  allFilesOf,
  nameOfSketch,
  readRosterFiles,
  withFile,
  withoutFile,
  type ClassExercise,
  type Roster,
  type RosterFile,
  type Student,
} from "../../classroom/roster.ts";
import { tabulate, type Table } from "../../classroom/table.ts";
import type { Text } from "../../messages/text.ts";
import type { Source } from "../../workbook/drafts.ts";
import { ASSIGNED_PREFIX } from "../../workbook/work.ts";
import { loadParsers } from "../assignments/exercise.ts";
import { LatestTask } from "../common/latest-task.ts";
import { showNotice } from "../common/notice.tsx";
import { phrase } from "../common/say.tsx";
import { loadFiles, removeAllFiles, removeFiles, saveFiles } from "./class-files.ts";
import type { ExerciseRunner } from "./exercise-runner.ts";
import { findMatches, type Match } from "./likenesses.ts";
import { Marking } from "./marking.ts";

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
  readonly marking = new Marking();
  /** Whether the browser has refused to keep the files. */
  readonly cannotKeepFiles = signal(false);
  /** By exercise id. */
  readonly matches = signal(new Map<string, Map<Student, Match[]>>());
  /** The exercises that the teacher has set, by the id of a student's copy. */
  readonly #own = signal(new Map<string, Assignment>());
  readonly #matching = new LatestTask();
  readonly #refreshes = signal(0);
  readonly #grader: Grader;
  #isRefreshDue = false;

  /** First those that were set in the page: the teacher's that anyone has, and any that was begun. */
  readonly columns = computed((): ClassExercise[] => {
    const titles = new Map<string, Text>();
    for (const student of this.roster.value.students)
      for (const [id, attempts] of student.attempts) {
        const own = this.findOwn(id);
        if (own) titles.set(id, { en: own.title });
        else if (id.startsWith(ASSIGNED_PREFIX) && attempts.length > 0)
          titles.set(id, nameOfSketch(student, id));
      }
    const assigned = [...titles]
      .map(([id, title]) => ({ id, title, starters: [] }))
      .sort((a, b) => a.title.en.localeCompare(b.title.en, "zh", { numeric: true }));
    return [...assigned, ...this.runner.columns];
  });
  readonly table = computed(() => this.tableFor(this.columns.value));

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
    return tabulate(this.roster.value.students, columns, this.findOutcome, this.marking.entriesOf);
  }

  findOwn(id: string): Assignment | undefined {
    return this.#own.value.get(id);
  }

  /** Work on an exercise that has changed is checked again. */
  setOwn(assignments: Assignment[]): void {
    const [old, own] = [
      this.#own.peek(),
      new Map(assignments.map((it) => [ASSIGNED_PREFIX + it.id, it])),
    ];
    const changed = [...new Set([...old.keys(), ...own.keys()])].filter(
      (id) => JSON.stringify(old.get(id)) !== JSON.stringify(own.get(id)),
    );
    if (changed.length === 0) return;
    this.#grader.stop();
    for (const id of changed) {
      this.runner.setAssignment(id, own.get(id));
      this.#grader.forgetExercise(id);
    }
    this.#own.value = own;
    this.#restart(this.roster.peek());
  }

  /** Brings back the files of an earlier visit. */
  async restore(): Promise<void> {
    const files = await loadFiles().catch(() => []);
    const read = files.map((file) => readRosterFiles(file, course.id, this.runner.columns));
    this.#growBy((await Promise.all(read)).flat());
  }

  /** Removes every file, comment and mark from this computer, for good. */
  async erase(): Promise<void> {
    this.removed.value = [];
    this.#restart(EMPTY_ROSTER);
    this.marking.change((gradebook) => gradebook.clear());
    await removeAllFiles().catch(() => {});
    this.cannotKeepFiles.value = false;
  }

  async add(files: File[]): Promise<void> {
    if (!checkRoomFor(files.length)) return;
    const added: RosterFile[] = [];
    for (const file of files) {
      added.push(...(await readRosterFiles(file, course.id, this.runner.columns)));
      // An archive counts as the files in it.
      if (!checkRoomFor(rowsAmong(added).length)) return;
    }
    if (!this.#checkRoomToAdd(added)) return;
    await this.#keep(added);
    const kept = new Set(allFilesOf(this.roster.value));
    const repeats = rowsAmong(added).filter((each) => !kept.has(each));
    if (repeats.length > 0)
      showNotice(phrase("class.repeats", { count: repeats.length, file: repeats[0].file }));
  }

  remove(file: RosterFile): void {
    this.#drop([file], withoutFile(this.roster.value, file));
  }

  clear(): void {
    this.#drop(allFilesOf(this.roster.value), EMPTY_ROSTER);
  }

  /** Files that have been added meanwhile stay. */
  undoRemoval(): void {
    if (!this.#checkRoomToAdd(this.removed.value)) return;
    void this.#keep(this.removed.value);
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

  /** A file that replaces another takes no room. */
  #checkRoomToAdd(files: RosterFile[]): boolean {
    const after = files.reduce(withFile, this.roster.value);
    return checkRoomFor(rowsAmong(allFilesOf(after)).length);
  }

  #growBy(added: RosterFile[]): void {
    batch(() => {
      this.roster.value = added.reduce(withFile, this.roster.value);
      this.resume();
    });
    this.#findMatches();
  }

  async #keep(added: RosterFile[]): Promise<void> {
    const before = this.roster.value.students;
    this.#growBy(added);
    const { students } = this.roster.value;
    try {
      await saveFiles(students.filter((each) => added.includes(each)));
      await removeFiles(before.filter((each) => !students.includes(each)));
    } catch {
      this.cannotKeepFiles.value = true;
    }
  }

  #drop(files: RosterFile[], rest: Roster): void {
    const students = this.roster.value.students.filter((each) => files.includes(each));
    // A browser that refuses this has not kept them either.
    removeFiles(students).catch(() => {});
    this.removed.value = files;
    this.#restart(rest);
  }

  #restart(roster: Roster): void {
    this.roster.value = roster;
    this.#grader.stop();
    if (!this.isStopped.peek()) this.resume();
    this.#findMatches();
  }

  #findMatches(): void {
    void this.#matching.start(async (signal) => {
      const { students } = this.roster.peek();
      const found = new Map<string, Map<Student, Match[]>>();
      if (students.length > 0) await loadParsers();
      for (const { id } of this.columns.peek()) {
        await nextTask();
        signal.throwIfAborted();
        const versions = this.runner.versionsOf(id);
        if (versions.length > 0) found.set(id, findMatches(students, versions));
      }
      this.matches.value = found;
    });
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

/** Whether the table can hold that many files. If not, it tells the teacher. */
function checkRoomFor(count: number): boolean {
  if (count > MOST_FILES) showNotice(phrase("class.tooMany", { most: MOST_FILES }));
  return count <= MOST_FILES;
}

/** Not a timer, which would be slowed while the teacher is in another tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}
