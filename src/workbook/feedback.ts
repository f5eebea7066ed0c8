// The file in which a teacher answers one student.
import * as v from "valibot";
import { StudentError } from "../messages/message.ts";
import { readEnvelope, textOf, writeEnvelope, type Format } from "./envelope.ts";
import { safeName } from "./hand-in.ts";
import { dictionary, time } from "./schemas.ts";
import { feedbackSchema } from "./work.ts";
import type { Workbook } from "./workbook.ts";

const MOST_PIECES = 300;

const schema = v.object({
  course: v.string(),
  student: v.string(),
  /** That of the hand-in file that it answers. */
  studentId: v.optional(v.string()),
  savedAt: time,
  /** By the sketch's id. */
  feedback: v.pipe(
    dictionary(feedbackSchema, v.pipe(v.string(), v.maxLength(1000))),
    v.maxEntries(MOST_PIECES),
  ),
});

export type FeedbackFile = v.InferOutput<typeof schema>;

const FORMAT: Format<FeedbackFile> = {
  name: "feedback",
  version: 1,
  schema,
  mostMegabytes: 5,
  refusals: { foreign: "feedback.foreign", zipped: "file.zipped", tooLarge: "file.tooLarge" },
};

export function writeFeedback(content: FeedbackFile): string {
  return writeEnvelope(FORMAT, content);
}

/** Throws a `StudentError` that names the cause. */
export async function readFeedbackFile(file: Blob, courseId: string): Promise<FeedbackFile> {
  const content = readEnvelope(FORMAT, await textOf(FORMAT, file));
  if (content.course !== courseId) throw new StudentError("feedback.otherCourse");
  return content;
}

export function feedbackFileName(student: string): string {
  return `${safeName(student) || "student"} - feedback.json`;
}

export function isSameName(book: Workbook, { student }: FeedbackFile): boolean {
  return student.localeCompare(book.student.trim(), "en", { sensitivity: "base" }) === 0;
}

/** Whether the file answers work that was saved from this workbook, under its present name. */
export function isOwnFeedback(book: Workbook, file: FeedbackFile): boolean {
  return isSameName(book, file) && (!file.studentId || file.studentId === book.studentId);
}

/**
 * Changes nothing but the feedback. What a file for somebody else had added goes, and whatever is
 * newer than this file's stays.
 */
export function addFeedback(book: Workbook, { student, studentId, feedback }: FeedbackFile): void {
  const to = `${student} ${studentId ?? ""}`;
  for (const [id, work] of book.allWork())
    if (work.feedback && work.feedback.to !== to) book.update(id, { feedback: undefined });
  for (const [id, piece] of Object.entries(feedback))
    if (piece.writtenAt >= (book.read(id).feedback?.writtenAt ?? -Infinity))
      book.update(id, { feedback: { ...piece, to } });
}
