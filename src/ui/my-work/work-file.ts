import { signal } from "@preact/signals";
import { course } from "virtual:course";
import { fileNameFor } from "../../workbook/file-name.ts";
import { writeHandIn } from "../../workbook/hand-in.ts";
import { handInOf } from "../../workbook/restoring.ts";
import { download } from "../common/download.ts";
import { read } from "../common/locale.ts";
import type { WorkStorage } from "../common/storage.ts";

export interface OfferedFile {
  file: File;
  /** Dropped on some other page, and so perhaps by a teacher who only means to read it. */
  isFromElsewhere?: boolean;
}

/** A file that was chosen or dropped, until "My work" has taken it. */
export const fileToRestore = signal<OfferedFile | undefined>(undefined);

/** Downloads all the work, and returns the file's name. */
export function saveWorkFile(storage: WorkStorage): string {
  const { workbook } = storage;
  const name = fileNameFor(workbook.student);
  const text = writeHandIn({ ...handInOf(workbook), courseTitle: read(course.title) });
  download(name, new Blob([text], { type: "application/json" }));
  storage.change((book) => book.markSavedToFile());
  return name;
}
