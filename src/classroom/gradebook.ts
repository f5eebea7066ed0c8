import * as v from "valibot";
import { checksumOf } from "../workbook/checksum.ts";
import type { CourseStore } from "../workbook/course-store.ts";
import type { FeedbackFile } from "../workbook/feedback.ts";
import { feedbackSchema, isWritten, type Feedback } from "../workbook/work.ts";
import type { Student } from "./roster.ts";

const PREFIX = "feedback:";

const schema = v.looseObject({
  version: v.literal(1),
  ...feedbackSchema.entries,
  /** The checksum of the student's code when this was written. */
  seen: v.string(),
});

export type Entry = v.InferOutput<typeof schema>;

/**
 * A teacher's comments and marks. They belong to a student and not to a file, so they outlast it.
 * Each has a key of its own, so that tabs do not undo each other.
 */
export class Gradebook {
  readonly #unsaved = new Map<string, string>();

  constructor(private readonly store: CourseStore) {}

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  get isEmpty(): boolean {
    return this.#namesAfter(PREFIX).length === 0;
  }

  /** By the sketch's id. */
  entriesOf(student: Pick<Student, "name" | "id">): Map<string, Entry> {
    const prefix = prefixOf(student);
    return new Map(
      this.#namesAfter(prefix).flatMap((id) => {
        const text = this.#unsaved.get(prefix + id) ?? this.store.getItem(prefix + id);
        const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
        return parsed.success ? [[id, parsed.output] as const] : [];
      }),
    );
  }

  write(student: Student, id: string, change: Partial<Omit<Feedback, "writtenAt">>): void {
    const old = this.entriesOf(student).get(id);
    const stamp = { seen: checksumOfWork(student, id), writtenAt: Date.now() };
    this.#put(student, id, { version: 1, comment: "", ...old, ...change, ...stamp });
  }

  /** The other ids that have feedback under this name, as after a fresh start in another browser. */
  findNamesakes(student: Student): Pick<Student, "name" | "id">[] {
    const ids = this.#namesAfter(prefixOfName(student)).map((rest) => rest.split(":")[0]);
    return [...new Set(ids)]
      .map((id) => ({ name: student.name, id: decodeURIComponent(id) || undefined }))
      .filter(({ id }) => id !== student.id);
  }

  /** Gives a student a namesake's entries, wherever they have none. */
  copy(from: Pick<Student, "name" | "id">, to: Student): void {
    const own = this.entriesOf(to);
    for (const [id, entry] of this.entriesOf(from)) if (!own.has(id)) this.#put(to, id, entry);
  }

  /** Undefined if nothing has been written. An emptied entry goes too, to withdraw what it said. */
  fileFor(student: Student, course: string): FeedbackFile | undefined {
    const entries = [...this.entriesOf(student)];
    if (!entries.some(([, entry]) => isWritten(entry))) return undefined;
    const feedback = Object.fromEntries(
      entries.map(([id, { comment, mark, writtenAt }]) => [id, { comment, mark, writtenAt }]),
    );
    return { course, student: student.name, studentId: student.id, savedAt: Date.now(), feedback };
  }

  clear(): void {
    this.#unsaved.clear();
    for (const name of this.store.namesAfter("")) this.store.setItem(name, undefined);
  }

  #put(student: Student, id: string, entry: Entry): void {
    this.#unsaved.set(prefixOf(student) + id, JSON.stringify(entry));
    for (const [name, text] of this.#unsaved)
      if (this.store.setItem(name, text)) this.#unsaved.delete(name);
  }

  #namesAfter(prefix: string): string[] {
    const unsaved = [...this.#unsaved.keys()].filter((name) => name.startsWith(prefix));
    const names = unsaved.map((name) => name.slice(prefix.length));
    return [...new Set([...this.store.namesAfter(prefix), ...names])];
  }
}

/** Tells whether a student has changed a piece of work since an entry was written. */
export function checksumOfWork(student: Student, id: string): string {
  const sources = student.attempts.get(id) ?? student.sketches.filter((each) => each.id === id);
  return checksumOf(JSON.stringify(sources.map(({ code }) => code)));
}

/** The same for all of one student's files, and different for a namesake's. */
export function prefixOf(student: Pick<Student, "name" | "id">): string {
  return `${prefixOfName(student)}${encode(student.id ?? "")}:`;
}

function prefixOfName({ name }: Pick<Student, "name">): string {
  return `${PREFIX}${encode(name.normalize("NFKC").toLowerCase())}:`;
}

function encode(text: string): string {
  return text.replace(/[%:]/g, encodeURIComponent);
}
