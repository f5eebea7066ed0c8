import { signal } from "@preact/signals";
import { strToU8, zipSync } from "fflate";
import { course } from "virtual:course";
import { formatSortable } from "../../classroom/csv.ts";
import { Gradebook, prefixOf, type Entry } from "../../classroom/gradebook.ts";
import { isNamesake, type Student } from "../../classroom/roster.ts";
import { CourseStore } from "../../workbook/course-store.ts";
import { feedbackFileName, writeFeedback } from "../../workbook/feedback.ts";
import { safeName } from "../../workbook/hand-in.ts";
import { download } from "../common/download.ts";
import { localize } from "../common/locale.ts";

/** A gradebook behind a signal: a component that reads it is rendered again when it changes. */
export class Marking {
  // Apart from the teacher's own work, so that clearing or restoring that leaves it alone.
  readonly #gradebook = new Gradebook(new CourseStore(`${course.id}/class`, () => localStorage));
  readonly #revision = signal(0);
  /** Reading a student's entries goes through every key in storage. */
  readonly #read = new Map<string, Map<string, Entry>>();

  constructor() {
    addEventListener("storage", () => this.change(() => {}));
    addEventListener("beforeunload", (event) => this.current.hasUnsaved && event.preventDefault());
  }

  get current(): Gradebook {
    void this.#revision.value;
    return this.#gradebook;
  }

  readonly entriesOf = (student: Student): Map<string, Entry> => {
    const [gradebook, key] = [this.current, prefixOf(student)];
    if (!this.#read.has(key)) this.#read.set(key, gradebook.entriesOf(student));
    return this.#read.get(key)!;
  };

  /** Name the student if the change is only to theirs. */
  change(change: (gradebook: Gradebook) => void, student?: Student): void {
    change(this.#gradebook);
    if (student) this.#read.delete(prefixOf(student));
    else this.#read.clear();
    this.#revision.value++;
  }

  /** One student's file, or an archive with one for each student who has any feedback. */
  save(students: Student | Student[]): void {
    const files = new Map<string, string>();
    const all = [...new Map([students].flat().map((each) => [prefixOf(each), each])).values()];
    for (const student of all) {
      const content = this.#gradebook.fileFor(student, course.id);
      const hasNamesake = all.some((each) => each !== student && isNamesake(each, student));
      // The table tells namesakes apart by when their files were saved, too.
      const stem = hasNamesake
        ? `${student.name} ${formatSortable(student.savedAt)}`
        : student.name;
      let name = feedbackFileName(stem);
      const isTaken = (): boolean => [...files.keys()].some((it) => sameFile(it, name));
      for (let copy = 2; isTaken(); copy++) name = `${copy} ${feedbackFileName(stem)}`;
      if (content) files.set(name, writeFeedback(content));
    }
    if (Array.isArray(students)) {
      const zip = zipSync(Object.fromEntries([...files].map(([at, text]) => [at, strToU8(text)])));
      const name = `${safeName(localize(course.title))} - feedback.zip`;
      return download(name, new Blob([zip as BlobPart], { type: "application/zip" }));
    }
    for (const [name, text] of files)
      download(name, new Blob([text], { type: "application/json" }));
  }
}

/** Windows and macOS ignore case. */
function sameFile(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
