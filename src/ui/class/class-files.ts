// Keeps a class's hand-in files across a reload. They are far too large for `localStorage`.
import { clear, createStore, delMany, setMany, values } from "idb-keyval";
import * as v from "valibot";
import { course } from "virtual:course";
import type { Student } from "../../classroom/roster.ts";
import { checksumOf } from "../../workbook/checksum.ts";
import { writeHandIn } from "../../workbook/hand-in.ts";

/** The text is a hand-in file, which has its own version. */
const schema = v.object({ name: v.string(), text: v.string() });

const store = createStore(`turtle-maze:${course.id}:class`, "files");

export async function loadFiles(): Promise<File[]> {
  const stored = (await values(store)).filter((each) => v.is(schema, each));
  return stored.map(({ name, text }) => new File([text], name));
}

export async function saveFiles(students: Student[]): Promise<void> {
  await setMany(students.map(entryOf), store);
}

export async function removeFiles(students: Student[]): Promise<void> {
  await delMany(
    students.map((student) => entryOf(student)[0]),
    store,
  );
}

export async function removeAllFiles(): Promise<void> {
  await clear(store);
}

function entryOf(student: Student): [key: string, file: v.InferOutput<typeof schema>] {
  const { file, name, id: studentId, savedAt, work } = student;
  const text = writeHandIn({
    course: course.id,
    student: name,
    studentId,
    savedAt,
    work,
    mazes: [],
  });
  return [`${savedAt} ${checksumOf(text)} ${name}`, { name: file, text }];
}
