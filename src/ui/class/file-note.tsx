import type { JSX } from "preact";
import type { Student } from "../../classroom/roster.ts";
import { formatTime } from "../common/locale.ts";

/** Which file a student's work came from, and when it was saved. */
export function FileNote({ student: { file, savedAt } }: { student: Student }): JSX.Element {
  return (
    <p class="note file-note">
      <bdi title={file}>{file}</bdi> <span>{formatTime(savedAt)}</span>
    </p>
  );
}
