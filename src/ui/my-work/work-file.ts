import { signal } from "@preact/signals";
import { fileNameFor } from "../../workbook/file-name.ts";
import { writeHandIn } from "../../workbook/hand-in.ts";
import { handInOf } from "../../workbook/restoring.ts";
import { download } from "../common/download.ts";
import { workbook } from "../common/work.ts";

/** A file that was chosen or dropped, until "My work" has taken it. */
export const fileToRestore = signal<File | undefined>(undefined);

/** Downloads all the work, and returns the file's name. */
export function saveWorkFile(): string {
  const name = fileNameFor(workbook.student);
  download(name, new Blob([writeHandIn(handInOf(workbook))], { type: "application/json" }));
  return name;
}
